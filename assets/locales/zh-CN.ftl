title = 扫雷

## The bars around the board

board = 雷区
new-game = 新游戏
pause = 暂停
resume = 继续
back = 返回
change-level = 难度：{ $level }
tap-opens = 翻开
tap-flags = 插旗

status-ready = 翻开任意一格即可开始。
status-paused = 已暂停。
status-last-flag = 只剩一面旗，插下即定胜负。
status-won = 你赢了！用时 { $seconds } 秒。
status-opened-mine = 你输了：翻开了一颗雷。
status-chorded-mine = 你输了：连开的数字旁有插错的旗。
status-wrong-flags = 你输了：有 { $count } 面旗插错了。

notice-damaged = 有存档文件已损坏，已另存保留。
notice-newer = 有存档文件来自更新的版本，不会改动它。
notice-cannot-save = 此处无法保存，但仍可继续游戏。

## Difficulty

difficulty = 难度
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
board-detail = { $width } × { $height }，{ $mines } 颗雷

custom-title = 自定义雷区
custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-less = { $field }：减 { $step }
custom-more = { $field }：加 { $step }
custom-range = 请输入 1 到 { $most }
custom-one-cell = 雷区至少要有 2 格
custom-density = { $percent }% 的格子是雷。
custom-invalid = 请先改正标出的数字。
custom-play = 开始

## Settings

settings = 设置
option-in-group = { $group }：{ $option }
follow-system = 跟随系统
from-next-game = 下一局生效
theme = 主题
theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
language = 语言
language-english = English
language-chinese = 简体中文
first-click = 第一次点击
first-click-opening = 翻开一片
first-click-safe = 只保证安全
ending = 最后一面旗
ending-last-flag = 决定胜负
ending-classic = 不结束游戏
long-press = 长按时长
long-press-short = 短
long-press-medium = 中
long-press-long = 长
click-chords = 单击数字连开周围
question-marks = 问号标记
motion = 动画

## How to play

help = 玩法
help-open =
    { $pointer ->
        [touch] 轻点
       *[mouse] 单击
    }格子将它翻开。翻开所有没有雷的格子即获胜，第一格一定安全。
help-number = 数字表示周围八格中有几颗雷。
help-flag =
    { $pointer ->
        [touch] 长按
       *[mouse] 右键单击
    }格子可插旗标雷。计数器显示还剩几面旗。
help-chord =
    数字周围的旗插够后，{ $pointer ->
        [touch] 轻点它
       *[mouse] 单击它（或同时按左右键）
    }即可连开周围其余的格子。
help-last-flag = 翻开雷就输了。插下最后一面旗也会结束游戏：全部插对即获胜。
help-classic = 翻开雷就输了。
help-face = 点笑脸开始新游戏。

## Keys. Each line is the key, a colon and a space, and what it does.

keys = 按键
key-move = 方向键、WASD、HJKL: 移动光标
key-edge = Shift + 移动: 跳到边缘
key-next = N、Shift + N: 数字旁的下一格、上一格
key-open = 空格、回车: 翻开
key-flag = F: 插旗
key-chord = C: 连开数字周围
key-zoom = +、−、0: 放大、缩小、复原
key-pan = Ctrl + 方向键: 平移雷区
key-neighbors = R: 朗读周围格子
key-progress = I: 朗读雷数和用时
key-pause = P: 暂停或继续
key-new = F2: 新游戏
key-repeat = F3: 重玩本局
key-levels = 1、2、3: 难度
key-tab = Tab: 下一个按钮
key-back = Esc: 返回

## For a screen reader

look-covered = 未翻开
look-empty = 空白
look-flag = 旗
look-question = 问号
look-mine = 雷
look-hit-mine = 踩中的雷
look-wrong-flag = 插错的旗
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
