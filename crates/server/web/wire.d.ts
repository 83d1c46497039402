// Generated from src/wire by `UPDATE_WIRE=1 cargo test -p qiyuan-server --lib`.

export type Ack = { id: string,
/**
 * The table's version just after the order.
 */
version: number, };

/**
 * One position, as the first side sees it.
 *
 * A game fills in the board and its pieces. [`moves`](Self::moves), [`forbidden`](Self::forbidden) and the
 * pieces' ids follow from its rules, and are filled in for it.
 */
export type BoardView = {
/**
 * What the board looks like.
 */
surface: Surface,
/**
 * The places where a piece can stand.
 */
points: Array<Point>,
/**
 * Straight lines drawn from point to point.
 */
lines: Array<[number, number]>,
/**
 * Ornaments printed on the board.
 */
marks: Array<Mark>,
/**
 * Labels along the edges.
 */
rulers: Array<Ruler>,
/**
 * The pieces on the board.
 */
pieces: Array<Piece>,
/**
 * The point of a piece that is in check.
 */
check: number | null,
/**
 * The points that won the game, in order along their line.
 */
winning: Array<number>,
/**
 * The running score of each side, in games that count one.
 */
score: [number, number] | null,
/**
 * Whether the second side usually looks at the board from the other end.
 */
turns_round: boolean,
/**
 * Points that a special rule bars.
 */
forbidden: Array<number>,
/**
 * Every legal move.
 */
moves: Array<MovePath>, };

export type ChatLine = { seat: Seat, text: string, };

/**
 * The clocks at the moment of sending.
 */
export type ClockState = {
/**
 * By seat.
 */
left_ms: [number, number], running: Seat | null, };

export type Code = "invalid" | "forbidden" | "not-found" | "stale" | "confirm" | "too-large" | "busy" | "storage";

/**
 * The colour of a side's pieces.
 */
export type Colour = "black" | "white" | "red" | "blue" | "yellow";

/**
 * An edge of the board.
 */
export type Edge = "top" | "bottom" | "left" | "right";

/**
 * An outside program, and the game that it plays.
 */
export type EngineInfo = { game: string, name: string, };

/**
 * What the server sends on a socket.
 */
export type Frame = { "type": "hello" } & Hello | { "type": "state" } & State | { "type": "presence" } & Presence | { "type": "chat" } & ChatLine | { "type": "notice", message: Message, } | { "type": "ack" } & Ack | { "type": "refused", id: string | null, code: Code, message: Message, } | { "type": "beat", clocks: ClockState | null, };

/**
 * `GET /api/games`.
 */
export type Front = { games: Array<GameInfo>,
/**
 * The outside programs that the owner offers as opponents.
 */
engines: Array<EngineInfo>,
/**
 * The computer's levels run from 1 to this.
 */
top_level: number,
/**
 * Where other devices reach the server, such as `http://192.168.1.5:7361`; null without `--lan`.
 */
lan: string | null,
/**
 * Whether the caller is at the server's own machine, and so has its library.
 */
is_owner: boolean,
/**
 * The most characters of a name.
 */
longest_name: number,
/**
 * The most characters of a line of chat.
 */
longest_chat: number, };

/**
 * What is true of a game under every option.
 */
export type GameInfo = { name: string, title: Message, summary: Message | null,
/**
 * Plain text, with line breaks.
 */
rules: Message,
/**
 * How moves are written.
 */
notation: Message | null,
/**
 * The first side, then the second.
 */
sides: [SideInfo, SideInfo], options: Array<OptionInfo>,
/**
 * An SVG document of `<symbol id="KIND-first">` and `KIND-second` drawings, or an empty string.
 */
art: string,
/**
 * By `Piece.kind`.
 */
pieces: { [key in string]: PieceNames },
/**
 * By `MovePath.choice`.
 */
choices: { [key in string]: Message },
/**
 * A position some moves into a game, with no legal moves listed.
 */
picture: BoardView, };

export type HandicapInfo = { name: Message, position: string, };

/**
 * A whole table, for one visitor. It is also the answer to `GET /api/tables/ID`.
 */
export type Hello = { table: string,
/**
 * `GameInfo.name`.
 */
name: string,
/**
 * The game with its options.
 */
game: string,
/**
 * The position before the first move.
 */
start: string,
/**
 * The seats that the visitor holds: none to watch, both at a shared device.
 */
you: Array<Seat>,
/**
 * While the other seat is open, the secret that gives it. Watchers never get it.
 */
invitation: string | null,
/**
 * Whether the players are apart. They can then chat, and get no hints.
 */
apart: boolean,
/**
 * `MIN+SEC`.
 */
clock: string | null,
/**
 * Something to know about the start.
 */
remark: Message | null,
/**
 * The board alone, with no pieces or moves.
 */
view: BoardView, state: State, presence: Presence, chat: Array<ChatLine>, };

/**
 * `POST /api/tables/ID/hint`.
 */
export type Hint = {
/**
 * The version that it is for.
 */
version: number, path: MovePath, en: string, zh: string, };

/**
 * The body of `POST /api/tables/ID/join`.
 */
export type Join = { invitation: string, name?: string,
/**
 * Random text of 16 to 64 characters. A repeat with the same text gets the same ticket.
 */
id?: string, };

/**
 * A language that the program speaks.
 */
export type Language = "en" | "zh";

/**
 * An ornament printed on the board.
 */
export type Mark = { "type": "star",
/**
 * Its centre, as [`Point::x`].
 */
x: number,
/**
 * Its centre, as [`Point::y`].
 */
y: number, } | { "type": "brackets",
/**
 * The point.
 */
point: number, } | { "type": "caption",
/**
 * The words.
 */
text: string,
/**
 * The id of their drawing in [`About::art`](crate::About::art), or nothing.
 */
art: string,
/**
 * Their centre, as [`Point::x`].
 */
x: number,
/**
 * Their centre, as [`Point::y`].
 */
y: number, } | { "type": "outline",
/**
 * An SVG path in the units of [`Point::x`].
 */
path: string, };

/**
 * Something to tell a person, in whichever language they read. It is also the error type of the rules.
 *
 * `Display` gives English. Serialised, it is `{"key", "en", "zh"}`.
 */
export type Message = { key: string, en: string, zh: string };

/**
 * A legal move and the clicks that make it.
 */
export type MovePath = {
/**
 * The move's canonical text.
 */
text: string,
/**
 * The points in order: one to place or take, two to move a piece, none for a move that is a button.
 */
points: Array<number>,
/**
 * What is then picked, such as `queen`, or the button, such as `pass`. It is worded under `choice-NAME`.
 */
choice: string | null, };

/**
 * The body of `POST /api/tables`.
 */
export type NewTable = {
/**
 * `NAME` or `NAME:key=value,…`.
 */
game: string,
/**
 * A typed position, or a handicap's.
 */
position?: string,
/**
 * Moves already played from it.
 */
moves?: string, opponent: Opponent,
/**
 * The caller's seat; without one it is drawn by lot.
 */
seat?: Seat,
/**
 * `MIN+SEC`.
 */
clock?: string,
/**
 * The caller's name.
 */
name?: string, };

export type OfferState = { from: Seat, proposal: "draw" | "takeback", };

export type Opponent = { "type": "here" } | { "type": "link" } | { "type": "computer", level: number, } | { "type": "engine", index: number, };

export type OptionInfo = { key: string, name: Message, kind: OptionKind,
/**
 * Empty where the game works it out from other options.
 */
default: string,
/**
 * Words for the values that have any.
 */
labels: { [key in string]: Message }, };

/**
 * The values that an option takes.
 */
export type OptionKind = { "type": "choice",
/**
 * The words.
 */
values: Array<string>, } | { "type": "number",
/**
 * The smallest.
 */
least: number,
/**
 * The largest.
 */
most: number, } | { "type": "text",
/**
 * Its shape for a usage line, such as `N|WxH`.
 */
pattern: string, };

/**
 * What a seat sends, on the socket or to `POST /api/tables/ID/orders`.
 */
export type Order = {
/**
 * New for each order, in 1 to 64 bytes. An order that is sent again is carried out once.
 */
id: string,
/**
 * The `State.version` that the sender saw.
 */
version: number, } & ({ "type": "move", text: string,
/**
 * Plays it despite a refusal with the code `confirm`.
 */
confirmed?: boolean, } | { "type": "draw" } | { "type": "takeback" } | { "type": "accept" } | { "type": "decline" } | { "type": "resign" } | { "type": "rematch" } | { "type": "chat", text: string, });

export type OutcomeState = {
/**
 * Null for a draw.
 */
winner: Side | null,
/**
 * Such as `checkmate`.
 */
reason: string,
/**
 * Who won and why, in words.
 */
verdict: Message, };

/**
 * A piece on the board.
 */
export type Piece = {
/**
 * Stays the same while the piece is on the board, however it moves or changes.
 */
id: number,
/**
 * Where it stands.
 */
point: number,
/**
 * Whose it is; `None` for a piece that both sides use.
 */
side: Side | null,
/**
 * What it is, such as `horse`. [`About::piece_name`](crate::About::piece_name) words it.
 */
kind: string,
/**
 * How it is drawn where the game has no [art](crate::About::art) for it.
 */
shape: Shape,
/**
 * The character that stands for it in text.
 */
glyph: string,
/**
 * The ASCII character that stands for it, different for the two sides.
 */
letter: string, };

/**
 * What a kind of piece is called, by whose it is.
 */
export type PieceNames = { first: Message, second: Message, none: Message, };

/**
 * An entry of the move list.
 */
export type Played = {
/**
 * Its canonical form.
 */
text: string,
/**
 * The side whose turn it was.
 */
side: Side,
/**
 * The points clicked.
 */
points: Array<number>, en: string, zh: string, };

/**
 * A place where a piece can stand.
 */
export type Point = {
/**
 * Its name in moves, such as `h8`.
 */
name: string,
/**
 * Its column from the left, on a grid of characters and for arrow keys.
 */
column: number,
/**
 * Its row from the top, likewise.
 */
row: number,
/**
 * Its centre in a picture, in piece widths from the left.
 */
x: number,
/**
 * Its centre in a picture, in piece widths from the top.
 */
y: number,
/**
 * Whether its name is printed beside it, on boards where rulers cannot tell it.
 */
labelled: boolean, };

export type Presence = {
/**
 * Whether each seat is connected. A computer always is.
 */
seats: [boolean, boolean], watchers: number, };

export type Preview = {
/**
 * The game and its options in canonical form.
 */
game: string, position: string, turn: Side, view: BoardView, handicaps: Array<HandicapInfo>,
/**
 * Something to know before beginning.
 */
remark: Message | null, };

/**
 * The body of every HTTP error.
 */
export type Refusal = { code: Code, message: Message, };

/**
 * An unfinished game.
 */
export type Resumable = { ticket: Ticket,
/**
 * `GameInfo.name`.
 */
name: string,
/**
 * The game with its options.
 */
game: string,
/**
 * The seats that the ticket holds.
 */
you: Array<Seat>, seats: [SeatState, SeatState], to_act: Seat | null, ply: number,
/**
 * When it last changed, in milliseconds since 1970.
 */
updated_ms: number,
/**
 * With no legal moves listed.
 */
view: BoardView, };

/**
 * The body of `POST /api/resumable`.
 */
export type ResumeQuery = {
/**
 * The caller's tickets.
 */
tickets: Array<Ticket>, };

/**
 * Labels along one edge of the board.
 */
export type Ruler = {
/**
 * The edge.
 */
edge: Edge,
/**
 * One label for each column from the left, or each row from the top.
 */
labels: Array<string>,
/**
 * The one language whose notation uses these labels, or `None` for all.
 */
language: Language | null, };

/**
 * One position. `{ ...hello.view, ...scene }` is its `BoardView`.
 */
export type Scene = { ply: number, position: string, turn: Side, pieces: Array<Piece>, check: number | null, winning: Array<number>, score: [number, number] | null, forbidden: Array<number>,
/**
 * The legal moves: none unless someone is to act, and none at an earlier ply.
 */
moves: Array<MovePath>, last: MovePath | null,
/**
 * The pieces that have left the board, in order.
 */
taken: Array<Piece>, };

/**
 * A player's place at the table. A seat keeps its player when an opening rule exchanges the sides.
 */
export type Seat = "first" | "second";

export type SeatState = {
/**
 * The side that it plays now. An opening rule can exchange them.
 */
side: Side, name: string | null,
/**
 * Null for a person; else such as `level:3` or `best`.
 */
computer: string | null, level: number | null,
/**
 * Whether it awaits an invited friend.
 */
open: boolean, };

/**
 * How a piece is drawn.
 */
export type Shape = "stone" | "disc" | "counter" | "figure" | "cross" | "ring";

/**
 * A colour of pieces. [`About::sides`](crate::About::sides) gives each its name.
 */
export type Side = "first" | "second";

export type SideInfo = {
/**
 * As on the command line, such as `red`.
 */
code: string, name: Message, colour: Colour, };

/**
 * Where a game begins: the body of `POST /api/preview`.
 */
export type Start = {
/**
 * `NAME` or `NAME:key=value,…`.
 */
game: string,
/**
 * A typed position, or a handicap's.
 */
position?: string,
/**
 * Moves already played from it.
 */
moves?: string, };

/**
 * All of a table that can change, and the same for everyone at it.
 */
export type State = {
/**
 * Only ever rises. Orders carry it.
 */
version: number, scene: Scene,
/**
 * Keep this many moves of the list, then append `played`. It is 0 in a `Hello`.
 */
kept: number, played: Array<Played>,
/**
 * The first seat, then the second.
 */
seats: [SeatState, SeatState],
/**
 * Null once the game is over, and while a seat is open.
 */
to_act: Seat | null, clocks: ClockState | null, offer: OfferState | null, outcome: OutcomeState | null,
/**
 * The seat that asks for a rematch.
 */
rematch: Seat | null,
/**
 * The id of the rematch, once agreed. Each key holds the other seat there.
 */
next: string | null,
/**
 * Why the game is held up, such as a full disk. The server keeps trying.
 */
trouble: Message | null, };

/**
 * What a board looks like.
 */
export type Surface = "lined" | "chequered" | "felt" | "paper" | "holed" | "bare";

/**
 * A place at a table.
 */
export type Ticket = {
/**
 * The table's id, which is enough to watch.
 */
table: string,
/**
 * The secret that holds the seat.
 */
key: string, };

/**
 * `GET /api/words`: the page's own words by key. A variable is left in the text as `{$name}`.
 */
export type Words = { en: { [key in string]: string }, zh: { [key in string]: string }, };
