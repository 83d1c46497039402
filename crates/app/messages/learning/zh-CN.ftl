## Lessons

learn-built-in = 课程
learn-begin = 开始学：{ $title }
learn-go-on = 接着学：{ $title }
learn-done = 已完成 { $done } / { $count }
learn-none = 这里没有课。
learn-stars = 得了 { $stars } 颗星（满分 3 颗）
learn-step = 第 { $step } 步，共 { $steps } 步
learn-all = 目录
learn-preparing = 正在准备。残局练习要先算出这个残局的所有局面，第一次可能需要一分钟。
learn-on = 继续
learn-back = 上一步
learn-again = 重来这一步
learn-play = 去下一盘
learn-next = 下一课
learn-next-problem = 下一题
learn-answer = 看答案
learn-answer-shown = 是这样走的。
learn-written = 你的走法也行。原来的答案是 { $moves }。
learn-this-piece = 走圈出来的那个棋子。
learn-try = 试试 { $move }。
learn-no-hint = 重来这一步，就能看到提示的走法。
learn-puzzles = 做相关习题
learn-analyse = 分析

## One's own lessons and problems

learn-own = 给老师用，和自己的题目
learn-print = 打印练习纸
learn-print-puzzles = 打印习题
learn-download = 存成文件来修改
learn-load = 载入课程文件
learn-not-loaded = 课程没有载入
learn-add-problems = 添加题目
learn-remove = 删除
learn-remove-question = 删除“{ $name }”和所有人在里面的进度吗？
learn-about-sets = 每个局面成为一道题，棋谱里的着法就是答案。打开这个棋苑的人都能做这个题集。
learn-from-library = 列表里每个从排局开始的棋谱成为一道题。打开这个棋苑的人都能做这个题集。
learn-set-name = 题集的名字（新的或已有的）
learn-my-problems = 我的题目
learn-files = 棋谱文件，或它们的 zip 压缩包
learn-paste = 或者粘贴棋谱，或每行一个局面
learn-add = 添加
learn-nothing = 请选择文件，或粘贴内容。
learn-reading = 正在读取…
learn-added = 新增 { $added } 题，已有 { $duplicates } 题，未收 { $left } 个。
learn-unopened = 打不开 { $name }。
learn-too-large = { $name } 太大，不能在这里添加。请先导入棋谱库，再在那里选“当题目做”。

## People

people-about = 每个人有自己的课程进度、习题和对局。
person-new = 新成员的名字
person-name = 名字
person-save = 保存
person-rename = 给 { $name } 改名
person-remove = 删除 { $name }
person-remove-question = 删除 { $name } 和这个人的课程进度、习题吗？下过的棋仍留在棋谱库里。

## Progress

progress = 进度
progress-games = 和电脑下的棋
progress-no-games = 还没有下完的棋。
progress-tally = { $wins } 胜 { $draws } 和 { $losses } 负
progress-child = 启蒙 { $level }
progress-level = { $level } 级
progress-win = 胜
progress-draw = 和
progress-loss = 负
progress-accuracy = 最近复盘的准确率：{ $figures }
progress-puzzles = 习题
progress-no-puzzles = 还没有做过习题。
progress-solved = 做了 { $tried } 次，{ $solved } 次一遍就对
progress-bars = 每个练习日一根柱子，实心部分是一遍就对的。
progress-missed = 最常漏掉的
progress-none-missed = 暂时没有。多做习题、多复盘，漏掉的战术会列在这里。
progress-in-games = 对局中 { $count } 次
progress-in-puzzles = 习题 { $tried } 次错 { $missed } 次
progress-lesson = 上课

## Worksheets

worksheet = 练习纸
worksheet-from = 从第几题起（共 { $total } 题）
worksheet-motif = 战术
worksheet-any = 不限
worksheet-count = 题数
worksheet-each = 每页题数
worksheet-print = 打印
worksheet-name = 姓名
worksheet-date = 日期
worksheet-to-move = 轮到{ $side }。
worksheet-answers = 答案
worksheet-also = （或 { $moves }）
worksheet-empty = 从这个序号起没有题目。
