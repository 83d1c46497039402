//! The library's routes, which are all for the owner.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use qiyuan_game::Language;
use serde::Deserialize;

use super::Site;
use super::extract::{Asked, Body};
use super::guard::Owner;
use super::routes::{Answer, Here};
use crate::library;
use crate::limits::{IMPORT_BYTES, LISTED_GAMES};
use crate::lobby::given;
use crate::wire::{Code, Explored, LibraryChange, LibraryChoice, LibraryFilter, LibraryList, Refusal};

const USUALLY_LISTED: usize = 50;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/library", get(search))
        .route("/api/library/explorer", get(explore))
        .route("/api/library/export", get(export))
        .route("/api/library/import", post(import))
        .route("/api/library/delete", post(delete))
        .route("/api/library/restore", post(restore))
        .route("/api/library/purge", post(purge))
}

#[derive(Deserialize)]
struct Paging {
    #[serde(default)]
    skip: usize,
    most: Option<usize>,
    #[serde(default)]
    pictures: bool,
}

async fn search(
    _: Owner,
    State(site): Here,
    Asked(filter): Asked<LibraryFilter>,
    Asked(Paging { skip, most, pictures }): Asked<Paging>,
) -> Answer<LibraryList> {
    let most = most.unwrap_or(USUALLY_LISTED);
    if most > LISTED_GAMES {
        return Err(Code::TooLarge.past("too-many-listed", LISTED_GAMES));
    }
    site.hall.library(move |library| library::search(library, filter, (skip, most), pictures)).await.map(Json)
}

async fn explore(_: Owner, State(site): Here, Asked(filter): Asked<LibraryFilter>) -> Answer<Explored> {
    site.hall.library(move |library| library::explore(library, &filter)).await.map(Json)
}

async fn delete(_: Owner, State(site): Here, Body(choice): Body<LibraryChoice>) -> Answer<LibraryChange> {
    site.hall.library(|library| library::change(library, choice, |ids| library.delete(ids))).await.map(Json)
}

async fn restore(_: Owner, State(site): Here, Body(choice): Body<LibraryChoice>) -> Answer<LibraryChange> {
    site.hall.library(|library| library::change(library, choice, |ids| library.restore(ids))).await.map(Json)
}

async fn purge(_: Owner, State(site): Here) -> Answer<LibraryChange> {
    site.hall.library(|library| library.purge()).await.map(|count| Json(LibraryChange { ids: Vec::new(), count }))
}

async fn import(
    _: Owner,
    State(site): Here,
    Asked(filter): Asked<LibraryFilter>,
    request: Request,
) -> Result<Response, Refusal> {
    if request.body().size_hint().lower() > IMPORT_BYTES {
        return Err(library::too_large());
    }
    let game = given(filter.game.as_ref()).map(str::to_owned);
    let news = library::import(&site.hall, request.into_body(), game).await?;
    // Compression would hold the lines back.
    Ok(([(CONTENT_TYPE, "application/x-ndjson"), (CONTENT_ENCODING, "identity")], news).into_response())
}

/// The formats that hold every game, and any number of them.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Format {
    #[default]
    Pgn,
    Json,
}

#[derive(Deserialize)]
struct Manner {
    #[serde(default)]
    to: Format,
    #[serde(default)]
    lang: Language,
}

async fn export(
    _: Owner,
    State(site): Here,
    Asked(filter): Asked<LibraryFilter>,
    Asked(Manner { to, lang }): Asked<Manner>,
) -> Result<Response, Refusal> {
    let (format, media_type, disposition) = match to {
        Format::Pgn => ("pgn", "application/x-chess-pgn", "attachment; filename=qiyuan.pgn"),
        Format::Json => ("json", "application/x-ndjson", "attachment; filename=qiyuan.jsonl"),
    };
    let games = library::export(&site.hall, filter, format, lang).await?;
    // It does not leave this machine, so compression would only cost time.
    let headers = [(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, disposition), (CONTENT_ENCODING, "identity")];
    Ok((headers, games).into_response())
}
