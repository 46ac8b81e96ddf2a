title = 扫雷

## The bars around the board

board = 雷区
new-game = 新游戏
pause = 暂停
resume = 继续
back = 返回
change-level = 难度：{ $level }
tap-switch = 点按的作用
tap-opens = 翻开
tap-flags = 插旗

status-ready = 翻开任意一格即可开始。
status-paused = 已暂停。
status-last-flag = 只剩一面旗，插下即定胜负。
status-won = 你赢了！用时 { $seconds } 秒。
status-best-is = 你的纪录是 { $seconds } 秒。
status-new-best = 刷新纪录！原纪录 { $seconds } 秒。
status-first-best = 你的第一个纪录！
status-progress = 扫开 { $percent }%，用时 { $seconds } 秒。
status-opened-mine = 你输了：翻开了一颗雷。
status-chorded-mine = 你输了：连开的数字旁有插错的旗。
status-unproved = 你输了：这一步没有依据。
status-wrong-flags = 你输了：有 { $count } 面旗插错了。
lesson-last-flag = 最后一面旗会结束游戏。改用经典结局后则不会。
lesson-classic = 经典结局
lesson-chosen = 从下一局起，插旗不会结束游戏。

notice-damaged = 有存档文件已损坏，已另存为 { $name }，能读取的部分都已保留。
notice-newer = 有存档文件来自更新的版本，不会改动它。
notice-cannot-save = 此处无法保存，但仍可继续游戏。
notice-at-risk = 浏览器可能清除对局记录，请备份或安装。
back-up = 备份
install = 安装

hint = 提示
menu = 菜单
close = 关闭
cancel = 取消
undo = 撤销
redo = 重做
why = 为什么？
watch = 看回放
bring-back-short = 回到上一局
hint-next = 下一步
hint-back = 上一步
hint-answer = 看答案
step-of = { $step } / { $of }
say-step = 第 { $step } 步，共 { $of } 步。
hint-open = 翻开它
hint-flag = 插上旗
hint-open-all = 全翻开
hint-flag-all = 全插旗
hint-play-all = 照着做
hint-unflag = 拔掉旗
hint-done = 完成
review-retry = 再试一次
review-title = 复盘
status-ready-no-guess = 翻开任意一格。这局不需要猜。
status-ready-laid = 雷已经布好，第一格也可能是雷。
status-given = 走第一步时开始计时。
status-spared = 这一步不得不猜，所以让你躲过了雷。
status-forced-is-safe = 不过这一局里，不得不猜的一步是安全的。
status-too-large = 公平和严格最多支持 { $most } 格，这局只能靠运气。
status-thinking = 正在思考…
status-odds = 百分数是那一格有雷的概率。
status-odds-interior = 没标数字的格子都是 { $percent }%。
status-odds-not-exact = 不精确：只有 0% 和 100% 是确定的。
status-dealing = 正在生成无猜棋盘…
status-unmet = 没有找到符合要求的无猜棋盘。
offer-any-logic = 不限推理
offer-mines = 改为 { $count } 颗雷
allow-guessing = 允许猜测
status-won-assisted = 用了辅助，不计入纪录。
status-won-practice = 练习局，不计入纪录。
status-cleared = 这个局面已经扫完了。
play-board = 玩这个棋盘
status-won-daily = 每日棋盘已连续 { $count } 天。
status-won-daily-helped = 借助了辅助。已连续 { $count } 天。
status-won-other-daily = 这是 { $date }的棋盘。
status-other-daily = 这是 { $date }的棋盘，不是今天的。
notice-hint-too-early = 请先翻开一格。有了数字才能提示。
notice-no-marks = 这局没有猜测，也没有插错旗。
notice-no-hesitation = 这局没有半秒以上的停顿。
notice-no-details = 本局数据要等游戏结束后才能查看。
notice-copied = 已复制。别人打开后会得到同一个棋盘。
notice-copied-help = 已复制。分享码含有雷的位置，所以这局获胜将算作辅助。
notice-no-dialog = 无法打开文件对话框。请安装 xdg-desktop-portal 或 zenity。
notice-saved = 已保存。
notice-sound-on = 声音已打开。
notice-sound-off = 声音已关闭。
notice-failed = 未能完成：{ $cause }。
notice-cannot-open = 无法打开{ $name }：{ $cause }。
notice-imported = 已导入 { $count } 局。
notice-imported-learning =
    { $count ->
        [0] 已导入学习进度，没有新的对局。
       *[other] 已导入 { $count } 局记录，学习进度也已导入。
    }
notice-saved-part = 已保存，但有 { $count } 个存档文件缺失或损坏。没有录像的对局仍保留成绩。
status-importing = 正在导入历史记录：{ $percent }%
status-exporting = 正在导出历史记录：{ $percent }%
notice-import-failed = 无法完整导入历史记录：{ $cause }。{ $added }
status-drawn = 练习局：雷是按这个局面随机布的。
notice-wrong-total = 无法打开这个局面：它的数字和第一行的雷数 { $mines } 对不上。
notice-too-tangled = 无法打开这个局面：互相牵连的数字太多，无法布雷。
notice-usual-count = 这个局面没有写明雷数，按通常的 { $mines } 颗计算。
misfit = 不可能的局面
misfit-number = 圈出的 { $number }（第 { $row } 行第 { $column } 列）无法满足。
misfit-advice = 请检查它和周围的格子，再重新打开这个局面。
name-pasted = 粘贴的内容
name-replay = 录像
name-file = 该文件
name-file-of-kind = 该 .{ $extension } 文件
prompt-copy = 浏览器不允许游戏复制链接。请从这里复制：
prompt-paste = 浏览器不允许游戏读取剪贴板。请把分享码或链接粘贴到这里：

## Replays

replay-playing = 正在回放。
replay-paused = 回放已暂停。
replay-play = 播放
replay-back = 后退一步
replay-forward = 前进一步
replay-seek = 进度条
replay-time = { $seconds } 秒，共 { $total } 秒
replay-speed = 速度：{ $speed }
replay-slower = 减速
replay-faster = 加速
replay-mark = 下一处猜测或错旗
replay-practice = 从这里接着玩
replay-close = 关闭回放
source-result =
    { $replayed ->
        [won] 文件记录这局没有获胜，但按它的点击重放，结果是胜。
        [lost] 文件记录这局获胜，但按它的点击重放，结果是负。
       *[unfinished] 文件记录这局获胜，但按它的点击重放，这局没有下完。
    }
source-disagrees = { $result }数据以点击为准。
source-recursive = { $result }它用了本游戏没有的递归连开或递归插旗。

## The menu and its pages

bring-back = 回到上一局未完成的游戏
repeat = 重玩同一棋盘
dailies = 每日挑战
dailies-won = 已完成 { $count } / 2
daily = 每日棋盘
level-daily = 每日 · { $date }
daily-streak = 连续 { $count } 天
daily-won = 已完成
daily-won-in =
    { $how ->
        [helped] 借助辅助完成
        [again] 重试后完成
       *[alone] { $seconds } 秒完成
    }
daily-not-won = 尚未完成
daily-under-way = 进行中
daily-today = 今天的棋盘
daily-retry = 重新开始
hard-daily = 每日难题
level-hard-daily = 难题 · { $date }
daily-won-later = 后来完成
daily-copy = 复制成绩
hard-daily-copy = 复制每日难题的成绩
daily-line =
    扫雷每日棋盘 { $date }：{ $seconds } 秒{ $how ->
        [helped] （用了辅助）
        [again] （不是第一次）
       *[alone] {""}
    }
hard-daily-line =
    扫雷每日难题 { $date }：{ $seconds } 秒{ $how ->
        [helped] （用了辅助）
        [again] （不是第一次）
       *[alone] {""}
    }
notice-daily-ahead = 那一天的棋盘还没到时候。
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }的棋盘
calendar-note = 过去的每一天都可以玩，但只有当天开始的对局才算进连续天数。
calendar-say-day = { $date }，每日棋盘：{ $plain }，每日难题：{ $hard }
calendar-month = { $year }年{ $month }月
monday = 一
tuesday = 二
wednesday = 三
thursday = 四
friday = 五
saturday = 六
sunday = 日
daily-date = { $month }月{ $day }日
show-odds = 显示有雷的概率
show-odds-note = 获胜将算作辅助。
pencil = 铅笔
pencil-note = 把格子记为安全或雷，不算一步。
pencil-done = 完成
pencil-wipe = 全部擦除
pencil-wipe-all = 擦除所有铅笔标记
notice-wiped = 铅笔标记已擦除。
pencil-restore = 恢复
status-pencil = 铅笔：单击记为安全，右键记为雷。
status-pencil-touch = 铅笔：点一下记为安全，再点记为雷。
notice-no-pencil = 开始一局之后才能用铅笔。
statistics = 统计
stats-previous = 上一个模式
stats-next = 下一个模式
stats-games = 局数
stats-won = 胜率
stats-streak = 当前连胜
stats-best-streak = 最长连胜
stats-no-best = 不用辅助赢下一个新棋盘，即可记录成绩。
stats-practice = 另有 { $count } 局练习或每日挑战，不计入统计
stats-chart = 获胜用时的图表
stats-chart-title =
    { $run ->
        [1] 每局获胜的秒数
       *[other] 每 { $run } 局获胜中最快的秒数
    }
stats-averages = 最近获胜的平均秒数
stats-last = 最近 { $count } 局
records = 最好成绩
records-flags = 插旗
records-no-flags = 不插旗
seconds = { $seconds } 秒
mode-opening = 首击翻开一片
mode-safe = 首击只保证安全
mode-last-flag = 末旗定胜负
mode-classic = 经典结局
mode-no-guess = 无猜
mode-single = 无猜（单数字）
mode-pairs = 无猜（双数字）
mode-deep = 无猜（深度）
mode-hard = 无猜（困难）
mode-fair = 公平猜测
mode-strict = 严格猜测
games = 对局与录像
games-show = 筛选
games-sort = 排序
games-all = 全部
games-date = 日期
games-range =
    { $count ->
        [0] 没有对局
       *[other] { $first }–{ $last }，共 { $count } 局
    }
games-previous = 上一页
games-next = 下一页
games-bv = 3BV { $value }
games-speed = 3BV/s { $value }
games-efficiency = 效率 { $value }
games-delete = 删除这局
games-undo = 撤销删除
games-won = 胜，{ $seconds } 秒
games-lost = 负，{ $seconds } 秒
games-practice = 练习
games-assisted = 辅助
details = 本局数据
details-won = 胜
details-lost = 负
details-unfinished = 未下完
figure-time = 用时
figure-left = 左键
figure-right = 右键
figure-chords = 连开
figure-clicks = 点击次数
figure-wasted = 无效点击
figure-bv = 3BV
figure-speed = 每秒 3BV
figure-efficiency = 效率
figure-estimate = 预计用时
figure-gap = 与最好之差
figure-openings = 空白区
figure-zini = ZiNi
figure-flags = 是否插旗
figure-yes = 是
figure-no = 否
details-time-note = 从第一步到最后一步的秒数，不含暂停。
details-estimate-note = 按这个速度扫完整个棋盘的秒数。
details-gap-note = 除这局外，你的最好成绩是 { $seconds } 秒。
details-bv-note = 不插旗扫完这个棋盘最少要点几次。越高越费事。
details-bv-part = 不插旗翻开所有安全格最少要点 { $all } 次，这局完成了其中 { $done } 次。
details-bv-won = 完成数与不插旗的最少点击数。其余由开局或最后一面旗完成。
details-speed-note = 每秒完成的 3BV，难易不同的棋盘也能比较。
details-clicks-note = 左键翻开 { $left } 次，右键插旗 { $right } 次，连开 { $chords } 次。
details-wasted-note = 没有起作用的点击：左键 { $left } 次，右键 { $right } 次，连开 { $chords } 次。
details-zini-note = 用上插旗和连开，扫完这个棋盘大约最少要点几次。
details-openings-note = 点一下就能翻开的成片区域。
details-flags-note = 插旗和不插旗的成绩分开记录。
hesitations = 最长的停顿
hesitation = { $at } 起 { $seconds } 秒
hesitation-hint = 需要：{ $step }
hesitation-guess = 猜测
details-efficiency-note = 每次点击完成的 3BV。善用连开可超过 100%。
details-patterns = 这个棋盘用到的定式
details-patterns-short = 定式
details-patterns-note = 菜单里的“学习”会讲解每个定式。
details-pattern = { $name } ×{ $count }
details-no-pattern = 没有：每次看一个数字就够了。
share = 分享与文件
share-this-game = 这局游戏
share-copy-code = 复制这个棋盘的分享码
share-copy-link = 复制这个棋盘的链接
share-copy-note = 别人打开后玩到的雷完全相同。
share-msgame = 保存录像
share-msgame-note = 每一步都存入 .msgame 文件。
share-more = 更多格式
share-more-note = 局面，以及供其他程序使用的文件。
share-open = 打开
share-paste = 粘贴分享码或链接
share-paste-note = 玩别人发来的棋盘。
share-file = 打开文件
share-file-note = 棋盘、录像或备份。
share-all-games = 你的所有对局
share-history = 保存备份
share-history-note = 成绩、录像和学习进度。
share-position = 复制当前局面
share-position-note = 别人可以从这里接着玩。
share-mine = 局面 (.mine)
share-mine-note = 纯文本，供求解器使用。
share-mbf = 棋盘 (.mbf)
share-mbf-note = 只含雷的位置，供其他扫雷使用。
share-evf = 录像 (.evf)
share-evf-note = 供竞速玩家的程序和网站使用。
share-rawvf = 录像 (.rawvf)
share-rawvf-note = 纯文本，可用网页播放器观看。
share-pttacg = 复制 PTTACG 链接
share-pttacg-note = 只含雷的位置，供 ZiNi 计算器使用。
share-csv = 表格 (.csv)
share-csv-note = 你的所有成绩，可用电子表格打开。
share-is-help = 在结束前复制或保存这局游戏，算作使用辅助。

## Difficulty

difficulty = 难度
level-beginner = 初级
level-beginner-9x9 = 初级 9×9
level-beginner-8x8 = 初级 8×8
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
board-size = { $width } × { $height }
board-detail = { $width } × { $height }，{ $mines } 颗雷

guesses = 猜测
guesses-luck = 运气
guesses-luck-note = 经典玩法：猜就可能踩雷。
guesses-fair = 公平
guesses-fair-note = 不得不猜时，一定安全。
guesses-strict = 严格
guesses-strict-note = 同公平，但不必猜时猜了必输。
no-guess = 无猜模式
no-guess-short = 无猜
no-guess-note = 只靠推理就能扫完。
no-guess-strict = 猜了就输
no-guess-strict-note = 严格：只能翻开推得出的格子。
logic = 所需的推理
logic-any = 不限
logic-any-note = 难易不限，随棋盘而定。
logic-single = 单数字
logic-single-note = 每次看一个数字就够了。
logic-pairs = 双数字
logic-pairs-note = 需要比较两个数字。
logic-deep = 深度
logic-deep-note = 需要更多数字，或剩余雷数。
logic-hard = 困难
logic-hard-note = 一次又一次需要 3 到 5 个数字。

custom-title = 自定义雷区
custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-less = { $field }：减 { $step }
custom-more = { $field }：加 { $step }
custom-range = 请输入 1 到 { $most }
custom-whole = 请输入整数
custom-one-cell = 雷区至少要有 2 格
custom-problem = { $field }：{ $problem }
custom-density = { $percent }% 的格子是雷。
custom-invalid = 请先改正标出的数字。
custom-play = 开始

## Settings

settings = 设置
settings-appearance = 外观
settings-rules = 规则
settings-controls = 操作
sound = 声音
sound-effects = 音效
sound-note = 每步都有音效。
volume-down = 调低音量
volume-up = 调高音量
follow-system = 跟随系统
from-next-game = 下一局生效
theme = 主题
theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
theme-high-contrast = 高对比
language = 语言
# This language's name for itself.
language-name = 简体中文
cell-size = 格子大小
cell-size-note = 所有难度通用。
cell-size-fit = 自动
cell-size-down = 缩小格子
cell-size-up = 放大格子
cell-size-pixels = { $count } 像素
first-click = 第一次点击
first-click-opening = 翻开一片
first-click-opening-note = 它和周围八格都没有雷。
first-click-safe = 只保证安全
first-click-safe-note = 可能只翻开一个数字。
ending = 最后一面旗
ending-last-flag = 决定胜负
ending-last-flag-note = 旗全对就赢，有错就输。
ending-classic = 不结束游戏
ending-classic-note = 经典结局：翻开所有安全格才算赢。
long-press = 插旗所需的长按时长
long-press-short = 短
long-press-medium = 中
long-press-long = 长
click-chords = 单击数字连开周围
click-chords-note = 数字周围的旗插够后生效。
click-flags = 单击数字给周围插旗
click-flags-note = 周围未翻开的格子必定全是雷时生效。
question-marks = 问号标记
question-marks-note = 对旗再插一次，标为存疑。
keys-at-pointer = 按键作用于鼠标所指的格子
keys-at-pointer-note = 指向格子，按空格、F 或 C。
motion = 动画
motion-note = 翻开、插旗和结局带有动效。
dim-numbers = 淡化已完成的数字
dim-numbers-note = 旗插够的数字会变淡。
hide-clock = 隐藏计时
hide-clock-note = 结束后才显示用时。
live-figures = 实时数据
live-figures-note = 在棋盘旁显示精确用时和点击次数。

## How to play

help = 玩法
help-open =
    { $pointer ->
        [touch] 轻点
       *[mouse] 单击
    }格子将它翻开。翻开所有没有雷的格子即获胜，第一格一定安全。
help-no-guess = 你永远不需要猜。
help-keys-at-pointer = 空格翻开、F 插旗，都作用于鼠标所指的格子。
help-number = 数字表示周围八格中有几颗雷。中间这个 2 挨着两颗雷。
help-click-flags =
    周围未翻开的格子必定全是雷时，{ $pointer ->
        [touch] 轻点
       *[mouse] 单击
    }它即可插旗。
help-flag =
    { $pointer ->
        [touch] 长按
       *[mouse] 右键单击
    }格子可插旗标雷。计数器显示还剩几面旗。
help-question = 再来一次可标上问号。
help-chord =
    数字周围的旗插够后，{ $pointer ->
        [touch] 轻点它
       *[mouse] 单击它（或同时按左右键）
    }即可连开周围其余的格子。
help-chord-both = 数字周围的旗插够后，在它上面同时按左右键或按中键，即可连开周围其余的格子。
help-last-flag = 翻开雷就输了。插下最后一面旗也会结束游戏：全部插对即获胜。
help-classic = 翻开雷就输了。
help-fair = 推不出任何安全格时，猜一定安全。
help-strict = 其他时候，猜就会输。
help-hint = 卡住了？提示会先指出位置，再解释原因。
help-face = 点笑脸开始新游戏。

## Keys

keys = 按键
keys-cells = 格子
keys-game = 游戏
keys-anywhere = 通用
keys-replay = 回放
key-move = 移动光标
key-edge = 跳到边缘
key-next = 下一个或上一个挨着数字的格子
key-open = 翻开
key-flag = 插旗
key-pencil-cell = 用铅笔标为安全、标为雷
key-pencil = 拿起或放下铅笔
key-zoom = 放大、缩小、复位
key-pan = 移动棋盘
key-neighbors = 朗读周围的格子
key-progress = 朗读雷数和时间
key-tab = 切换按钮
key-hint = 提示或下一步
key-hint-back = 提示的上一步
key-hint-answer = 直接看答案
key-pause = 暂停或继续
key-go-on = 结束后继续
key-levels = 难度
key-small-levels = 初级 8×8、9×9
key-watch = 观看回放
key-chord = 连开数字周围
key-odds = 显示或隐藏概率
key-scroll = 滚动页面
key-undo-deletion = 在对局列表中撤销删除
key-sound = 打开或关闭声音
key-escape = 关闭或返回
key-keys = 按键列表
key-copy = 复制棋盘的分享码
key-paste = 打开复制的分享码
key-open-file = 打开文件
key-replay-play = 播放或暂停
key-replay-step = 后退、前进一步
key-replay-speed = 加快、减慢
key-replay-ends = 跳到开头、结尾
key-hesitation = 下一处停顿及其提示
name-space = 空格
name-enter = 回车

## For a screen reader

look-covered = 未翻开
look-empty = 空白
look-flag = 旗
look-question = 问号
look-mine = 雷
look-hit-mine = 踩中的雷
look-wrong-flag = 插错的旗
look-noted = { $look }，{ $note }
look-pencil-safe = 铅笔记为安全
look-pencil-mine = 铅笔记为雷
look-contradicted = 与铅笔标记矛盾
look-odds = 有雷的概率 { $percent }%
say-game = 对局，宽 { $width } 格，高 { $height } 格，{ $mines } 颗雷。
say-covered = 重新盖上了 { $count } 格。
say-cell = { $look }，第 { $row } 行，第 { $column } 列。
say-neighbor =
    { $way ->
        [up-left] 左上
       *[up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
        [down-right] 右下
    }：{ $look }。
say-new-game = 新游戏，{ $width } 乘 { $height }，{ $mines } 颗雷。按问号键可查看按键。
say-opened = 翻开了 { $count } 格。
say-no-change = 没有变化。
say-counter = 剩余雷数：{ $count }。
say-time = 用时 { $seconds } 秒。
say-unavailable = 不可用

## Hints and reviews. The names are parts of the sentences below them.

name-sentences = { $first }{ $second }
name-between = 、
name-place = 第 { $row } 行第 { $column } 列
name-places-and-more = { $places }等处（另有 { $count } 处）
name-at = { $figure }（{ $places }）
name-area = 框里
name-area-at = { $place }附近
name-number = 数字 { $number }{" "}
name-number-at = { $place }的 { $number }{" "}
name-number-boxed = 方框里的 { $number }{" "}
name-number-circled = 圆圈里的 { $number }{" "}
name-numbers = 圈出的数字
name-numbers-boxed = 方框里的两个数字
name-numbers-at = { $places }的数字
name-cells =
    { $shade ->
       *[blue] 蓝
        [yellow] 黄
        [purple] 紫
        [orange] 橙
        [green] 绿
        [red] 红
    }格 { $swatch }{" "}
name-cells-at = { $places }的格子
name-mines = 需要 { $count } 颗雷
name-more-mines = 还差 { $count } 颗雷
name-more = { $count }
name-subtraction = { $shown } − { $has } = { $need }

look-for-safe = 看看{ $area }：有一格是安全的。
look-for-mine = 看看{ $area }：有一格一定是雷。
look-for-wrong-flag = 看看{ $area }：有一面旗插错了。
step-zero = { $number }周围没有雷，{ $cells }自然也没有。
step-flagged-enough = { $number }周围已经插够了 { $flags } 面旗，{ $cells }不会再有雷。
step-covered-enough = { $number }周围有 { $need } 颗雷，而没翻开的只有{ $cells }了。
step-covered-enough-reduced = { $number }旁边已有 { $flags } 面旗，还差 { $sum } 颗雷，只能在{ $cells }里。
step-subtract = 先减去旗子，看看还差几颗雷：{ $sums }。
step-subtract-supposed = 减去旗子和假设的雷，看看还差几颗：{ $sums }。
step-reduces-to = 剩下的正是 { $name } 定式。
step-pattern = { $name } 定式。
step-pair-inside = { $more }{ $need }，只能在{ $shared }里。这样{ $fewer }的雷也够了，{ $cells }不会有雷。
step-pair-mines = { $more }{ $need }，可是受{ $fewer }限制，{ $shared }里最多 { $allowed } 颗。另外 { $rest } 颗只能在{ $cells }里。
step-pair-safe = 于是{ $shared }里正好有 { $count } 颗，{ $fewer }的雷就够了，{ $cells }不会有雷。
step-other-end = 另一头同理：{ $cell }里一定有雷。
step-run-filled = 有了这两颗雷，圈出的数字都够了，{ $cells }不会有雷。
step-just-enough = 刚好够数。
step-none-left = { $cells }不会有雷。
step-trio-short = { $middle }{ $need }。受{ $sides }限制，{ $first }里最多 { $one } 颗，{ $second }里最多 { $other } 颗。
step-the-rest = 另外 { $rest } 颗只能在{ $cells }里。
step-trio-takes-all = 于是{ $first }里正好 { $one } 颗，{ $second }里正好 { $other } 颗，{ $sides }的雷就够了。
step-trio-full = 要满足{ $sides }，{ $first }里至少要有 { $one } 颗雷，{ $second }里至少 { $other } 颗。这样{ $middle }的雷就够了。
step-trio-no-more = { $middle }不能再多了，可{ $sides }的雷还不够。
step-their-rest = 剩下的只能在{ $cells }里。
step-total-alone =
    { $is ->
        [safe] 雷数已经用完：每颗雷都插了旗。
       *[mine] 剩下的雷数和没翻开的格子一样多。
    }
step-groups =
    { $numbers }{ $bound ->
       *[exactly] 还要
        [least] 至少还要
        [most] 最多还要
    } { $sum } 颗雷。
step-supposed-mines = 再加上假设的 { $count } 颗。
step-other-cells = { $cells }最多再放 { $count } 颗。
step-uses-up-mines = 剩余雷数正好是 { $left }，别处不会再有雷。
step-uses-up-room = 剩余雷数是 { $left }，正好全部放满。
step-unproved-flags = （没有把握的旗不算在内。）
step-suppose =
    假设{ $cell }{ $is ->
        [safe] 没有雷
       *[mine] 是雷
    }，往下推推看。虚线标记都只是假设。
step-suppose-too =
    接下来对{ $cell }分两种情况。先假设它{ $is ->
        [safe] 没有雷
       *[mine] 是雷
    }。
step-instead =
    那就看另一种情况：{ $cell }{ $is ->
        [safe] 没有雷
       *[mine] 是雷
    }。
step-then-safe = 那么{ $number }的雷就够了，{ $cells }不会有雷。
step-then-mines = 那么{ $number }{ $need }，只能在{ $cells }里。
step-too-many = 可这样一来，{ $number }周围就有 { $count } 颗雷了。
step-too-few =
    可这样一来，{ $number }周围{ $count ->
        [0] 就没地方放雷了
       *[other] 最多只有 { $count } 颗雷
    }。
step-total-over = 一共 { $total } 颗，可剩余雷数只有 { $left }。
step-total-under = 最多 { $total } 颗，可剩余雷数是 { $left }。
step-total-never = 那么要满足{ $numbers }，雷数就怎么也对不上。情况太多，这里不逐一列出。
step-no-way = 那么其余的雷无论怎么放，都与{ $numbers }矛盾。情况太多，这里不逐一列出。
so-not = 假设不成立。
so-safe = 所以{ $cells }是安全的。
so-mine = 所以{ $cells }是雷。
so-both = 所以{ $mines }是雷，{ $cells }是安全的。
so-wrong-flag = 那里的旗插错了。
so-chord =
    { $pointer ->
        [mouse] 点一下{ $number }就能
        [both] 在{ $number }上同时按左右键就能
        [touch] 点一下{ $number }就能
        [keys] 在{ $number }上按空格就能
       *[none] 对{ $number }连开就能
    }{ $count ->
        [1] 翻开它
       *[other] 一次全部翻开
    }。
guess = 没有肯定安全的格子，只能猜。最好猜{ $cell }这一格，有雷的概率是 { $percent }%。
guess-not-exact = 局面太大，算不精确，也没找到能推出的格子。不妨试试{ $cell }这一格，有雷的概率约为 { $percent }%。
guess-on-offer = 当时最好猜{ $cell }这一格，有雷的概率是 { $percent }%。
guess-safer = 可{ $cell }只有 { $percent }%，为什么不选它？
guess-unavoidable = 别处怎么走都帮不上{ $cell }的忙，这个险迟早要冒，等也没用。
guess-wins-most = 剩下的格子不多，每种结局都已推演过：先翻{ $cell }的胜率不比先翻{ $other }低。
guess-tells-more = 翻开{ $cell }得到的线索比{ $other }多，后面就能少猜一些。
hint-nothing = 剩下的都是雷。
instead =
    其实{ $cell }{ $is ->
        [safe] 肯定是安全的
       *[mine] 肯定是雷
    }。
instead-why = 理由如下。
remark-supposed = 虚线标记只是假设，这些格子现在点不了。
remark-rewound = 这是你那一步之前的局面。到最后一步可以再试一次。
judge-known-mine = 失误：从数字就能推出{ $cell }是雷。
judge-mistake = 失误：{ $cell }有雷的概率是 { $percent }%，而当时本来不用猜。
judge-needless = 这一步本来不用猜：{ $cell }有雷的概率是 { $percent }%，而别处有肯定安全的格子。
judge-bad-luck = 运气不好：当时只能猜，{ $cell }有雷的概率是 { $percent }%。
judge-poor-guess = 当时只能猜，但{ $cell }有雷的概率是 { $percent }%，还有更好的选择。
judge-forced = 不得不猜：没有肯定安全的格子，{ $cell }有雷的概率是 { $percent }%。
judge-flag-mistake = 失误：从数字就能推出{ $cell }是安全的，旗插错了。
judge-flag-needless = 旗插错了：{ $cell }有雷的概率只有 { $percent }%，而当时本来不用猜。
judge-flag-guess = 旗猜错了：{ $cell }有雷的概率是 { $percent }%，当时没有能确定的格子。
judge-refused = 这是在猜：{ $cell }有雷的概率是 { $percent }%。练习里猜对了也算错。
judge-recall = 你点的是{ $cell }这一格。
judge-refused-mine = 不对：从数字能推出{ $cell }是雷。
judge-refused-safe = 不对：从数字能推出{ $cell }是安全的。

## The tutorial

tutorial = 新手教程
tutorial-note = 边玩边学，只要两分钟。
tutorial-offer = 第一次玩？两分钟就能学会。
tutorial-play = 开始玩
tutorial-open =
    有些格子下面藏着雷，把没有雷的全部翻开就赢了。
    { $pointer ->
       *[mouse] 点一下{ $cell }试试。
        [touch] 点一下{ $cell }试试。
        [keys] 方向键移动光标，在{ $cell }上按空格试试。
    }
tutorial-read =
    数字表示周围八格里有几颗雷，比如{ $number }就挨着一颗。
    找一个挨着两颗雷的数字，{ $pointer ->
       *[mouse] 点它一下
        [touch] 点它一下
        [keys] 在上面按空格
    }。
tutorial-flag =
    { $number }周围只剩一格没翻开，雷一定在那里。
    { $pointer ->
       *[mouse] 右键点{ $cell }插上旗。
        [touch] 长按{ $cell }插上旗。
        [keys] 在{ $cell }上按 F 插旗。
    }
tutorial-chord =
    这面旗也是{ $number }唯一的雷，所以{ $cells }都安全。
    { $pointer ->
       *[mouse] 点一下这个 1
        [both] 在这个 1 上同时按左右键
        [touch] 点一下这个 1
        [keys] 在这个 1 上按空格
    }，就能一次全部翻开。
tutorial-deduce =
    轮到你了：{ $first }的雷只能在一个地方，而{ $second }也挨着那里。
    哪一格一定安全？翻开它。
tutorial-finish =
    推得好！用同样的方法解开最上面一行。
    上方的计数是还没插旗的雷数，卡住了就{ $pointer ->
       *[mouse] 点灯泡
        [touch] 点灯泡
        [keys] 按 T 
    }看提示。
tutorial-won = 你赢了！正式对局里翻开雷就输了。想挑战更难的，可以看菜单里的“学习”。
tutorial-won-last-flag = 你赢了！正式对局里翻开雷就输了。插下最后一面旗也会结束游戏，全部插对才算赢。
tutorial-not-start = 先翻开中间的蓝格。
tutorial-not-two = 不是这一格。找找数字 2。
tutorial-not-mine = 从数字看不出那里是雷。
tutorial-not-yet = 那一格等一下再说。
tutorial-one-finger = 先把另一根手指抬起来。
tutorial-is-mine = 小心，那样会翻开一颗雷。

## Patterns and drills

learn = 学习
learn-one-number = 看一个数字
learn-walls = 沿着直边
learn-deeper = 进阶
learn-practice = 查漏补缺
learn-untried = 还没练过
learn-right = { $tries } 题对 { $right } 题
learn-legend = 绿勾是安全格，红色是雷。
learn-link = 学习：{ $pattern }
next-step = 想试试比初级更难的吗？
next-step-note = 学几个定式，或者试试更大的雷区。
pattern-all-mines = 全是雷
pattern-all-mines-about = 数字周围没翻开的格子正好和它要的雷一样多，那就全是雷。先看拐角：那里的 1 常常只挨着一个没翻开的格子。
pattern-all-safe = 全都安全
pattern-all-safe-about = 数字周围的旗插够了，其余的格子就都安全。直接在数字上操作就能把它们一次翻开，这叫连开。
pattern-1-1 = 1-1
pattern-1-1-about = 靠边的 1 的雷在两格之一，而这两格都挨着旁边的 1。旁边的 1 也就够了数，它的第三格是安全的。
pattern-1-2 = 1-2
pattern-1-2-about = 2 和 1 共用的两格里最多一颗雷，所以 2 的第三格一定是雷。共用的那颗雷又让 1 够了数，所以 1 的第三格是安全的。
pattern-1-2-1 = 1-2-1
pattern-1-2-1-about = 从两头看都是 1-2。雷正对着两个 1，这条边上其余的格子都安全。
pattern-1-2-2-1 = 1-2-2-1
pattern-1-2-2-1-about = 从两头看也都是 1-2。雷正对着两个 2，这条边上其余的格子都安全。
pattern-reduced = 减去旗子
pattern-reduced-about = 把每个数字减去周围的旗，常会露出熟悉的定式。图中的 2 和 3 各挨着一面旗，减去后就是 1-2。
pattern-overlap = 重叠
pattern-overlap-about = 只要两个数字有共用的格子就能比较，拐角和凹口也一样。图中下面的 1 的雷一定也挨着上面的 1，所以再往上的三格都安全。
pattern-three = 三个数字
pattern-three-about = 有时一个数字要同时和另外两个比较。图中两个 1 各自只能分给 3 一颗雷，所以第三颗在角上。
pattern-chain = 连锁
pattern-chain-about = 先假设某一格是雷或者不是雷，再一个数字接一个数字地推下去。推出矛盾，就说明这一格正好相反。
pattern-count = 数雷
pattern-count-about = 快结束时，把各个数字还要的雷加起来，和剩余雷数比一比。图中只剩一颗雷，它一定挨着 1，所以别的格子都安全。
drill-start = 开始练习
drill-mixed = 混合练习
drill-mixed-note = 各种定式都有，薄弱的出得多。
drill-next = 下一题
drill-ask = 翻开一个安全格，或者标出一颗雷。
drill-ask-mistake = 你在这里出过错。在{ $area }找一步有把握的。
drill-ask-safe = 你在这里出过错。在{ $area }翻开一个安全格。
drill-go-on = 还不是你漏掉的那一步，继续。
drill-tip = 要有把握，不能靠猜。
drill-tip-count = 留意上方的剩余雷数。
drill-tip-chord =
    找一个旗已插够的数字，{ $pointer ->
       *[mouse] 点它一下
        [both] 同时按左右键
        [touch] 点它一下
        [keys] 按空格
    }。
drill-right = 答对了，用时 { $seconds } 秒。
drill-helped = 就是这样，不过不靠提示一次做对才算。
mistakes = 错题
mistakes-about = 这里收集了你在已结束的对局里本来不用猜却猜了的地方和插错的旗，按没看出的定式分类。不靠提示做对了才算订正。
mistakes-all = 全部重做
mistakes-count =
    { $count ->
        [0] 没有要订正的
       *[other] { $count } 题待订正
    }
mistakes-so-far = 已找到 { $count } 题，还有 { $games } 局没看
mistake-solved = 已订正
mistake-stays = 以后还会再出

## Why a file or a code cannot be used. Each follows a colon.

file-empty = 内容为空
file-too-large = 超过了 { $most } MB 的上限
file-too-many-events = 超过了 { $most } 个事件的上限
file-foreign = 这不是扫雷的棋盘、局面、录像或分享码
file-not-a = 这不是 { $format } 文件
file-cut = 内容不完整
file-damaged = 内容已损坏
file-newer = 它来自更新版本的游戏
file-version = 这是第 { $found } 版 { $format }，只能读取第 { $known } 版
file-unknown-clone = 它来自 0.96 到 2007 以外的 Minesweeper Clone 版本
file-size = 棋盘每边应为 1 到 { $most } 格，且至少有 2 格
file-mines = 这个大小的棋盘应有 1 到 { $most } 颗雷
file-mine-off-board = 有一颗雷在棋盘之外
file-mine-twice = { $place } 的雷出现了两次
file-mine-count = 声明有 { $stated } 颗雷，实际有 { $found } 颗
file-no-header = 第 { $line } 行应为“宽x高x雷数”，例如 30x16x99
file-row-length = 第 { $line } 行有 { $found } 格，但棋盘宽 { $width } 格
file-symbol = 第 { $line } 行有 { $symbol }，但格子只能是 0 到 8、H、?、F、m 或 M
file-no-cell = 第 { $line } 行有 { $symbol }，它不是格子
file-no-array = 第 { $line } 行不是由 -1 到 16 的数组成的格子列表
file-bad-field = 需要一行“{ $key }:”，后面跟有效的数字
file-link-length = 这个大小的棋盘，链接里的雷应有 { $needed } 位，实际有 { $found } 位
file-extra-row = 第 { $line } 行超出了声明的行数
file-missing-rows = 应有 { $height } 行，却只有 { $found } 行
file-wrong-number = { $place } 的数字与周围的雷不符
file-mines-unknown = 没有标出雷的位置，只能用来求解，或在窗口里玩
file-count-unknown = 没有写明雷数。请改用 ASCII 或表情符号的形式复制棋盘
file-several-games = 其中有多局游戏，而这里只能用一局
file-mistyped-code = 输入有误或不完整
file-not-dealt = 翻开第一格之后才会布雷
file-not-played = { $format } 只能保存已翻开格子的对局
file-too-big-for = { $format } 无法保存边长超过 { $most } 格的棋盘
file-unwritable = 可以写入的格式有 .mbf、.abf、.mine、.evf、.rawvf、.pttacg 和 .msgame
file-gone = 它已不在存档中
file-no-games = 还没有已结束的对局可以导出
file-would-lose = 旧备份里有 { $count } 条这里没有的对局或练习。请先导入旧备份，或换一个文件名
file-fewer-rows = 存档文件已损坏，旧表格多出 { $count } 行。请换一个文件名

## The web page, before the game has loaded or after it has failed
## web/build copies these as they are, so each is one line of plain text.

page-loading = 正在加载…
page-reload = 重新加载
page-webgl = 扫雷需要 WebGL2。请在浏览器中开启图形加速，或换一个浏览器。
page-download = 下载失败。请检查网络后重新加载。
page-graphics = 浏览器中断了游戏画面。请重新加载以继续。
page-address = 网址中有无法使用的选项。
page-crash = 游戏意外停止。请重新加载以继续。
