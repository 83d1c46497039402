shard-of-another-game = 文件里是 { $found } 的对局，不是 { $wanted } 的
too-few-games = 对局太少，不够既学习又留出一部分作检验；请提供 200 局以上
checkpoint-of-another-training = 它属于另一批对局或另一组参数：请删除它，或换一个输出文件
plot-epoch = 轮次
plot-loss = 损失
plot-learnt = 训练集
plot-held-out = 验证集
