<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AllZero</name>
    <message>
        <source>Since step %2, %1 has been all zeros.</source>
        <translation>自第 %2 步起，%1 一直全为零。</translation>
    </message>
    <message>
        <source>Since step %2, %1 has been mostly zeros; now %3 of it is.</source>
        <translation>自第 %2 步起，%1 大部分为零，目前零值占 %3。</translation>
    </message>
    <message>
        <source>Check how the data is loaded and scaled.</source>
        <translation>请检查数据的加载和缩放方式。</translation>
    </message>
    <message>
        <source>Check the data, and look for a dead layer, a mask or a factor of zero next to it.</source>
        <translation>请检查数据，并查看其附近是否有失活的层、掩码或为零的因子。</translation>
    </message>
</context>
<context>
    <name>AttentionLogits</name>
    <message>
        <source>The attention logits of %1 keep growing: from %2 at the start to %3 at step %4. Its softmax then picks a single position, and passes no gradient.</source>
        <translation>%1 的注意力 logits 持续增大：从开始时的 %2 增至第 %4 步的 %3。其 softmax 因而只选中一个位置，不再传递梯度。</translation>
    </message>
    <message>
        <source>Normalise the queries and keys (QK norm), or lower their learning rate.</source>
        <translation>请对查询和键做归一化（QK norm），或降低它们的学习率。</translation>
    </message>
</context>
<context>
    <name>AudioPane</name>
    <message>
        <source>No audio was logged at this step.</source>
        <translation>此步没有记录音频。</translation>
    </message>
    <message>
        <source>The audio cannot be decoded: %1.</source>
        <translation>无法解码音频：%1。</translation>
    </message>
    <message>
        <source>&amp;Save the audio…</source>
        <translation>保存音频(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>BenchmarkFailed</name>
    <message>
        <source>it raised an exception</source>
        <translation>抛出了异常</translation>
    </message>
    <message>
        <source>%1 is out of its bounds, at a mean of %2</source>
        <translation>%1 超出界限，均值为 %2</translation>
    </message>
    <message>
        <source>%1 failed %2 of %3 trials: %4.</source>
        <translation>%1 的 %3 次试验中有 %2 次失败：%4。</translation>
    </message>
    <message>
        <source>Look at its trials and their logs.</source>
        <translation>请查看其各次试验及日志。</translation>
    </message>
</context>
<context>
    <name>ChanceLevel</name>
    <message>
        <source>After step %1, the loss was thrown back to the level of chance: it had been %2, and is %3 now, where guessing gives %4.</source>
        <translation>第 %1 步之后，损失退回到随机猜测水平：此前为 %2，现在为 %3，而随机猜测为 %4。</translation>
    </message>
    <message>
        <source>Look at what changes there: the data and its labels, the learning rate, or weights that are loaded or reset.</source>
        <translation>请查看此处有什么变化：数据及其标签、学习率，或被加载或重置的权重。</translation>
    </message>
    <message>
        <source>The loss is worse than chance: by step %1 it is %2, where guessing without the input gives %3.</source>
        <translation>损失比随机猜测还差：到第 %1 步时为 %2，而不看输入直接猜测为 %3。</translation>
    </message>
    <message>
        <source>The loss is stuck at the level of chance: by step %1 it is %2, where guessing without the input gives %3.</source>
        <translation>损失停滞在随机猜测水平：到第 %1 步时为 %2，而不看输入直接猜测为 %3。</translation>
    </message>
    <message>
        <source>Standardise the targets, and check that the model&apos;s outputs are of their scale.</source>
        <translation>请将目标值标准化，并检查模型输出的尺度是否与之一致。</translation>
    </message>
    <message>
        <source>The model gives the same output for every input.</source>
        <translation>模型对任何输入都给出相同的输出。</translation>
    </message>
    <message>
        <source>Look for the layer at which the input is lost: a mask, a factor of zero, or a mean over the batch.</source>
        <translation>请查找输入在哪一层丢失：可能是掩码、为零的系数，或对批次求了均值。</translation>
    </message>
    <message>
        <source>The model learns too slowly: a step changes its weights by only %1 of their size.</source>
        <translation>模型学得太慢：每步的权重变化仅为其大小的 %1。</translation>
    </message>
    <message>
        <source>Raise the learning rate. A deep network may also need residual connections, normalisation or larger initial weights.</source>
        <translation>请提高学习率。深层网络可能还需要残差连接、归一化或更大的初始权重。</translation>
    </message>
    <message>
        <source>The labels look unrelated to the inputs, since the optimiser works: a step changes the weights by %1 of their size.</source>
        <translation>标签似乎与输入无关，因为优化器工作正常：每步的权重变化为其大小的 %1。</translation>
    </message>
    <message>
        <source>The labels look unrelated to the inputs.</source>
        <translation>标签似乎与输入无关。</translation>
    </message>
    <message>
        <source>Check that inputs and labels are shuffled together, and look at a few pairs.</source>
        <translation>请检查输入和标签是否一起打乱，并抽查几对样本。</translation>
    </message>
    <message>
        <source>%1 has never been below the level of chance, which is %2, while the training loss has fallen to %3: the model only memorises.</source>
        <translation>%1 从未低于随机猜测水平（%2），而训练损失已降至 %3：模型只是在死记硬背。</translation>
    </message>
</context>
<context>
    <name>ChartExport</name>
    <message>
        <source>&amp;Copy as</source>
        <translation>复制为(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>另存为(&amp;S)</translation>
    </message>
    <message>
        <source>CSV, with every point</source>
        <translation>CSV（含所有数据点）</translation>
    </message>
</context>
<context>
    <name>ChartPlan</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>No shown run has the tag “%1”. To divide, put spaces around the /.</source>
        <translation>显示的运行中都没有标签“%1”。若要做除法，请在 / 两侧加空格。</translation>
    </message>
    <message>
        <source>No shown run has the tag “%1”.</source>
        <translation>显示的运行中都没有标签“%1”。</translation>
    </message>
</context>
<context>
    <name>Collapse</name>
    <message>
        <source>The experts have collapsed: since step %1, the router %2 has sent nearly all tokens the same way. One expert now gets %3 of them, and %4 of the %5 get none.</source>
        <translation>专家已坍塌：自第 %1 步起，路由器 %2 几乎把所有 token 都发往同一处。现在一个专家得到其中的 %3，而 %5 个专家中有 %4 个完全分不到。</translation>
    </message>
    <message>
        <source>Add a load-balancing loss for the router, or raise its weight.</source>
        <translation>请为路由器添加负载均衡损失，或提高该损失的权重。</translation>
    </message>
    <message>
        <source>The VAE has a posterior collapse: since step %1, all %2 dimensions of the latent from %3 have been as wide as the prior. The KL term is near 0, and the latent carries nothing.</source>
        <translation>VAE 出现后验坍塌：自第 %1 步起，来自 %3 的隐变量的全部 %2 个维度都与先验一样宽。KL 项接近 0，隐变量不携带任何信息。</translation>
    </message>
    <message>
        <source>Lower the weight of the KL term or anneal it, and check that both terms are summed or averaged alike.</source>
        <translation>请降低 KL 项的权重或对其退火，并检查两项的求和或求平均方式是否一致。</translation>
    </message>
    <message>
        <source>The GAN has a mode collapse: since step %1, the generator has made nearly the same sample from any noise. Its samples vary by %2, and the real ones by %3.</source>
        <translation>GAN 出现模式坍塌：自第 %1 步起，生成器对任何噪声都生成几乎相同的样本。其样本的变化幅度为 %2，而真实样本为 %3。</translation>
    </message>
    <message>
        <source>Lower the generator&apos;s learning rate against the discriminator&apos;s, or add a gradient penalty or spectral normalisation.</source>
        <translation>请相对于判别器降低生成器的学习率，或添加梯度惩罚或谱归一化。</translation>
    </message>
    <message>
        <source>The GAN has collapsed because the discriminator has won: since step %1 its loss has been near 0, and is %2 now, so the generator learns nothing from it.</source>
        <translation>判别器已胜出，导致 GAN 坍塌：自第 %1 步起其损失一直接近 0，现在为 %2，生成器从中学不到任何东西。</translation>
    </message>
    <message>
        <source>Lower the discriminator&apos;s learning rate against the generator&apos;s, or smooth its labels.</source>
        <translation>请相对于生成器降低判别器的学习率，或对其使用标签平滑。</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>Log a metric called “%1”.</source>
        <translation>请记录名为“%1”的指标。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>At step %2, “%1” became true, with %3.</source>
        <translation>在第 %2 步，“%1”成立，此时 %3。</translation>
    </message>
</context>
<context>
    <name>CpuBottleneck</name>
    <message>
        <source>For %2 of the time, %1 has been below %3 while the CPU of the whole machine was above %4.</source>
        <translation>在 %2 的时间里，%1 的利用率低于 %3，而整机 CPU 利用率高于 %4。</translation>
    </message>
    <message>
        <source>Unless other jobs cause that load, prepare the data beforehand or on the GPU, or ask for more cores.</source>
        <translation>如果该负载不是其他作业造成的，请提前或在 GPU 上预处理数据，或申请更多核心。</translation>
    </message>
</context>
<context>
    <name>CutOffLayer</name>
    <message>
        <source>%1 is called, but is cut off from the loss: since step %2, no gradient has reached it. That holds for %3 of the %4 trainable tensors in use.</source>
        <translation>%1 被调用了，但与损失断开：自第 %2 步起没有梯度传到它。在用的 %4 个可训练张量中有 %3 个如此。</translation>
    </message>
    <message>
        <source>Look behind it for detach(), .data, no_grad(), argmax or a new tensor made from its output, or for an output that is never used.</source>
        <translation>请在其后查找 detach()、.data、no_grad()、argmax、由其输出新建的张量，或从未被使用的输出。</translation>
    </message>
</context>
<context>
    <name>DatabasePages</name>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>它大于 %1 MB</translation>
    </message>
</context>
<context>
    <name>DataloaderBottleneck</name>
    <message>
        <source>Load the data through a DataLoader, with Record tensors on.</source>
        <translation>请通过 DataLoader 加载数据，并开启“记录张量”。</translation>
    </message>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>请开启“记录张量”，或为运行提供性能分析器配置。</translation>
    </message>
    <message>
        <source>Steps wait %1 ms for their data, which is %2 of their %3 ms.</source>
        <translation>每步等待数据 %1 ms，占每步耗时 %3 ms 的 %2。</translation>
    </message>
    <message>
        <source>Give the DataLoader more workers, with persistent_workers and pin_memory, or do less in __getitem__.</source>
        <translation>请为 DataLoader 增加工作进程，并启用 persistent_workers 和 pin_memory，或减少 __getitem__ 中的工作量。</translation>
    </message>
</context>
<context>
    <name>DeadRelu</name>
    <message>
        <source>No saved values are those of a ReLU. For F.relu, save the inputs of the layer after it.</source>
        <translation>保存的值中没有来自 ReLU 的。若使用 F.relu，请保存其后一层的输入。</translation>
    </message>
    <message>
        <source>Since step %2, more than %3 of the units of %1 have been dead; now %4 are.</source>
        <translation>自第 %2 步起，%1 中超过 %3 的神经元已失活，目前为 %4。</translation>
    </message>
    <message>
        <source>Try a lower learning rate, LeakyReLU or GELU, or normalisation in front of the layer.</source>
        <translation>请尝试降低学习率、改用 LeakyReLU 或 GELU，或在该层之前加入归一化。</translation>
    </message>
    <message>
        <source>Since step %1, most ReLU units behind %2 have been dead: now %3 of them put out zero for every input.</source>
        <translation>自第 %1 步起，%2 之后的大多数 ReLU 神经元已失活：现在其中 %3 对任何输入都输出零。</translation>
    </message>
    <message>
        <source>The units were dead from the start, so check that layer&apos;s initialisation, above all of its bias.</source>
        <translation>这些神经元从一开始就已失活，请检查该层的初始化，尤其是偏置。</translation>
    </message>
</context>
<context>
    <name>DvcliveFiles</name>
    <message>
        <source>the row does not fit the header</source>
        <translation>该行与表头不符</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
</context>
<context>
    <name>EntriesFile</name>
    <message>
        <source>the line names no metric</source>
        <translation>该行未指明任何指标</translation>
    </message>
</context>
<context>
    <name>EventDecoder</name>
    <message>
        <source>a checksum does not match</source>
        <translation>校验和不匹配</translation>
    </message>
    <message>
        <source>the record is larger than the limit of %1 MB</source>
        <translation>该记录超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the record is not a valid event</source>
        <translation>该记录不是有效的事件</translation>
    </message>
    <message>
        <source>“%1” is not a valid scalar: %2</source>
        <translation>“%1”不是有效的标量：%2</translation>
    </message>
</context>
<context>
    <name>ExplodingGradient</name>
    <message>
        <source>Turn on the “gradients” collection, or log a metric such as grad_norm.</source>
        <translation>请开启“gradients”集合，或记录 grad_norm 之类的指标。</translation>
    </message>
    <message>
        <source>the norm of %1</source>
        <translation>%1 的范数</translation>
    </message>
    <message>
        <source>At step %2, %1 rose to %3 from %4 earlier, and went on to %5.</source>
        <translation>在第 %2 步，%1 从之前的 %4 升至 %3，随后继续升至 %5。</translation>
    </message>
    <message>
        <source>At step %2, %1 rose to %3 from %4 earlier.</source>
        <translation>在第 %2 步，%1 从之前的 %4 升至 %3。</translation>
    </message>
    <message>
        <source>Try gradient clipping, a lower learning rate or a longer warm-up.</source>
        <translation>请尝试梯度裁剪、降低学习率或延长预热。</translation>
    </message>
    <message>
        <source>The learning rate is too high: the training diverged when the warm-up had raised it to %1.</source>
        <translation>学习率过高：预热将其升至 %1 时，训练发散了。</translation>
    </message>
    <message>
        <source>Keep its peak below %1.</source>
        <translation>请将其峰值保持在 %1 以下。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>module.Class.method, or module.Class.filter:REGEX</source>
        <translation>module.Class.method 或 module.Class.filter:REGEX</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Add a keyword</source>
        <translation>添加关键字</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Add a repository</source>
        <translation>添加仓库</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>gs://, https:// or file://</source>
        <translation>gs://、https:// 或 file://</translation>
    </message>
    <message>
        <source>Path in the data folder</source>
        <translation>数据文件夹中的路径</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>起始秒数</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>添加时间窗口</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>结束秒数</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>module.function</source>
        <translation>module.function</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>A filter is matched against the start of every attribute&apos;s name.</source>
        <translation>筛选条件从每个属性名的开头进行匹配。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Each trial runs every method.</source>
        <translation>每次试验都会运行所有方法。</translation>
    </message>
    <message>
        <source>Class type</source>
        <translation>类的类型</translation>
    </message>
    <message>
        <source>With tf_benchmark, the constructor gets no output_dir, root_data_dir or tpu.</source>
        <translation>使用 tf_benchmark 时，构造函数不会收到 output_dir、root_data_dir 或 tpu。</translation>
    </message>
    <message>
        <source>PerfZero&apos;s own</source>
        <translation>PerfZero 自带类型</translation>
    </message>
    <message>
        <source>Constructor arguments</source>
        <translation>构造函数参数</translation>
    </message>
    <message>
        <source>A value that reads as JSON is passed as that, and any other as text. PerfZero from 2020 to September 2022 cannot take these.</source>
        <translation>能解析为 JSON 的值按 JSON 传入，其余按文本传入。2020 年至 2022 年 9 月的 PerfZero 不支持这些参数。</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Cloned into site-packages, in the workspace.</source>
        <translation>克隆到工作区的 site-packages 中。</translation>
    </message>
    <message>
        <source>Do not pull, except where a commit is given</source>
        <translation>不拉取（指定了提交的除外）</translation>
    </message>
    <message>
        <source>Import path</source>
        <translation>导入路径</translation>
    </message>
    <message>
        <source>Absolute, or inside site-packages.</source>
        <translation>绝对路径，或 site-packages 内的路径。</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Holds the downloads, and is handed to the class.</source>
        <translation>用于存放下载的内容，并会传给该类。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>A target that exists is skipped, and a .gz is unpacked with tar.</source>
        <translation>已存在的目标会跳过，.gz 文件会用 tar 解压。</translation>
    </message>
    <message>
        <source>A gs:// URL reaches Google Cloud Storage, which may bill for the transfer.</source>
        <translation>gs:// URL 会访问 Google Cloud Storage，传输可能产生费用。</translation>
    </message>
    <message>
        <source>Earlier downloads</source>
        <translation>先行下载</translation>
    </message>
    <message>
        <source>Deprecated. The same, and fetched first.</source>
        <translation>已弃用。作用相同，但会先获取。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>A relative path starts at PerfZero&apos;s own folder, not at the current one.</source>
        <translation>相对路径以 PerfZero 自身的文件夹为起点，而非当前文件夹。</translation>
    </message>
    <message>
        <source>Execution id</source>
        <translation>执行 ID</translation>
    </message>
    <message>
        <source>Names the output folder. Only for one method and one trial.</source>
        <translation>用作输出文件夹的名称。仅适用于单个方法、单次试验。</translation>
    </message>
    <message>
        <source>The time</source>
        <translation>当前时间</translation>
    </message>
    <message>
        <source>Profiler windows</source>
        <translation>性能分析时间窗口</translation>
    </message>
    <message>
        <source>Whole seconds from the start of each method. The last may have no end.</source>
        <translation>从每个方法开始时算起的整秒数。最后一个窗口可以不设结束时间。</translation>
    </message>
    <message>
        <source>Result handlers</source>
        <translation>结果处理函数</translation>
    </message>
    <message>
        <source>Each is called with the summary. If one raises, no summary file is written.</source>
        <translation>每个函数都以摘要为参数调用。若有函数抛出异常，则不会写入摘要文件。</translation>
    </message>
    <message>
        <source>Key file URL</source>
        <translation>密钥文件 URL</translation>
    </message>
    <message>
        <source>Stepwatch passes this empty unless you fill it in.</source>
        <translation>如果不填写，Stepwatch 会传入空值。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Downloads the key, and logs gcloud in with it.</source>
        <translation>下载密钥，并用它登录 gcloud。</translation>
    </message>
    <message>
        <source>Upload output to</source>
        <translation>输出上传到</translation>
    </message>
    <message>
        <source>gs://bucket/folder</source>
        <translation>gs://bucket/folder</translation>
    </message>
    <message>
        <source>Uploads every execution&apos;s folder to Cloud Storage, which is billed.</source>
        <translation>将每次执行的文件夹上传到 Cloud Storage，会产生费用。</translation>
    </message>
    <message>
        <source>Scratch URL</source>
        <translation>临时存储 URL</translation>
    </message>
    <message>
        <source>The class writes there, so its event files are no longer on this machine.</source>
        <translation>该类会写入此处，因此其事件文件将不再位于本机。</translation>
    </message>
    <message>
        <source>Writes to Cloud Storage, which is billed.</source>
        <translation>写入 Cloud Storage，会产生费用。</translation>
    </message>
    <message>
        <source>BigQuery project</source>
        <translation>BigQuery 项目</translation>
    </message>
    <message>
        <source>Uploads every summary to BigQuery, which is billed.</source>
        <translation>将每份摘要上传到 BigQuery，会产生费用。</translation>
    </message>
    <message>
        <source>BigQuery table</source>
        <translation>BigQuery 表</translation>
    </message>
    <message>
        <source>dataset.table</source>
        <translation>dataset.table</translation>
    </message>
    <message>
        <source>Cloud TPU</source>
        <translation>Cloud TPU</translation>
    </message>
    <message>
        <source>Creates a paid Cloud TPU and deletes it afterwards, unless it is already started.</source>
        <translation>创建付费的 Cloud TPU 并在用完后删除，除非它已经启动。</translation>
    </message>
    <message>
        <source>It is already started: neither create nor delete it</source>
        <translation>已经启动：既不创建也不删除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>For example: europe-west4-a</source>
        <translation>例如：europe-west4-a</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>For example: v3-8</source>
        <translation>例如：v3-8</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version id</source>
        <translation>版本 ID</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Log in more detail</source>
        <translation>记录更详细的日志</translation>
    </message>
    <message>
        <source>Labels for the summary</source>
        <translation>摘要的标签</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Framework build</source>
        <translation>框架构建版本</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>Where the tensors go. When empty, a run launched from Stepwatch uses its own folder.</source>
        <translation>张量的保存位置。留空时，从 Stepwatch 启动的运行会使用自己的文件夹。</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Saves the steps that are multiples of this. Each mode counts its own steps, from 0.</source>
        <translation>保存步数为此值倍数的步。每种模式各自从 0 开始计步。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>The interval applies from this step on. It does not shift the multiples.</source>
        <translation>间隔从这一步起生效，但不会使倍数发生偏移。</translation>
    </message>
    <message>
        <source>Before step</source>
        <translation>截止步（不含）</translation>
    </message>
    <message>
        <source>The interval ends before this step. With 0, only the listed steps are saved.</source>
        <translation>间隔在这一步之前结束。设为 0 时，只保存列出的步。</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Also steps</source>
        <translation>额外的步</translation>
    </message>
    <message>
        <source>Steps separated by commas, saved as well as the interval.</source>
        <translation>以逗号分隔的步，在按间隔保存之外另行保存。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>Python regular expressions, separated by commas. A tensor is added if one matches anywhere in its name.</source>
        <translation>以逗号分隔的 Python 正则表达式。只要有一个匹配张量名称的任意部分，就会加入该张量。</translation>
    </message>
    <message>
        <source>For example: relu_output</source>
        <translation>例如：relu_output</translation>
    </message>
    <message>
        <source>Reductions</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>One number each, saved in place of the whole tensor.</source>
        <translation>每项得到一个数值，代替完整张量保存。</translation>
    </message>
    <message>
        <source>Keep the whole tensor as well, for histograms</source>
        <translation>同时保留完整张量，用于直方图</translation>
    </message>
    <message>
        <source>Save the tensor&apos;s shape</source>
        <translation>保存张量的形状</translation>
    </message>
    <message>
        <source>Include in the TensorBoard export, as histograms</source>
        <translation>以直方图形式包含在 TensorBoard 导出中</translation>
    </message>
    <message>
        <source>Save every tensor</source>
        <translation>保存所有张量</translation>
    </message>
    <message>
        <source>Turns on every collection, and adds the inputs and outputs of all layers.</source>
        <translation>开启所有集合，并加入所有层的输入和输出。</translation>
    </message>
    <message>
        <source>Catch the first NaN</source>
        <translation>捕获首个 NaN</translation>
    </message>
    <message>
        <source>Saves statistics of every layer at the first step that is not finite. It measures each step, which slows the training. smdebug ignores it.</source>
        <translation>在首次出现非有限值的那一步保存每一层的统计量。它会检测每一步，因而会拖慢训练。smdebug 会忽略此项。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作进程</translation>
    </message>
    <message>
        <source>Whether only the first worker of a distributed job saves, or all of them.</source>
        <translation>分布式作业中是仅由第一个工作进程保存，还是全部都保存。</translation>
    </message>
    <message>
        <source>Export losses and histograms for TensorBoard</source>
        <translation>为 TensorBoard 导出损失和直方图</translation>
    </message>
    <message>
        <source>Export folder</source>
        <translation>导出文件夹</translation>
    </message>
    <message>
        <source>Setting it turns the export on.</source>
        <translation>设置此项即会开启导出。</translation>
    </message>
    <message>
        <source>tensorboard, inside the tensors&apos; folder</source>
        <translation>张量文件夹内的 tensorboard</translation>
    </message>
    <message>
        <source>The outputs of the loss functions.</source>
        <translation>损失函数的输出。</translation>
    </message>
    <message>
        <source>Every layer&apos;s weights.</source>
        <translation>每一层的权重。</translation>
    </message>
    <message>
        <source>Every layer&apos;s biases.</source>
        <translation>每一层的偏置。</translation>
    </message>
    <message>
        <source>One for each parameter. Never saved in evaluation or prediction.</source>
        <translation>每个参数一个。评估或预测时从不保存。</translation>
    </message>
    <message>
        <source>What the patterns under All collections match.</source>
        <translation>“所有集合”下的匹配模式所匹配的张量。</translation>
    </message>
    <message>
        <source>Turns on every collection. With “Save every tensor”, it holds them all.</source>
        <translation>开启所有集合。启用“保存所有张量”时，它包含全部张量。</translation>
    </message>
    <message>
        <source>The metrics that the framework reports.</source>
        <translation>框架报告的指标。</translation>
    </message>
    <message>
        <source>The model&apos;s inputs.</source>
        <translation>模型的输入。</translation>
    </message>
    <message>
        <source>The model&apos;s predictions, and the labels.</source>
        <translation>模型的预测值和标签。</translation>
    </message>
    <message>
        <source>The inputs and outputs of every layer.</source>
        <translation>每一层的输入和输出。</translation>
    </message>
    <message>
        <source>Scalars meant for SageMaker&apos;s metrics.</source>
        <translation>供 SageMaker 指标使用的标量。</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state.</source>
        <translation>优化器的状态。</translation>
    </message>
    <message>
        <source>The booster&apos;s settings.</source>
        <translation>Booster 的设置。</translation>
    </message>
    <message>
        <source>Predictions on the validation data.</source>
        <translation>在验证数据上的预测值。</translation>
    </message>
    <message>
        <source>The labels of the validation data.</source>
        <translation>验证数据的标签。</translation>
    </message>
    <message>
        <source>The importance of each feature.</source>
        <translation>每个特征的重要性。</translation>
    </message>
    <message>
        <source>The mean SHAP value of each feature.</source>
        <translation>每个特征的平均 SHAP 值。</translation>
    </message>
    <message>
        <source>The SHAP values of every sample. Slow and large.</source>
        <translation>每个样本的 SHAP 值。速度慢且占用空间大。</translation>
    </message>
    <message>
        <source>The structure of every tree.</source>
        <translation>每棵树的结构。</translation>
    </message>
    <message>
        <source>TensorBoard folder</source>
        <translation>TensorBoard 文件夹</translation>
    </message>
    <message>
        <source>Counts only when TRAINING_JOB_NAME is set, and then replaces the hook&apos;s own export settings.</source>
        <translation>仅在设置了 TRAINING_JOB_NAME 时生效，届时会取代钩子自身的导出设置。</translation>
    </message>
    <message>
        <source>Checkpoint folder</source>
        <translation>检查点文件夹</translation>
    </message>
    <message>
        <source>smdebug notes its step there whenever a checkpoint appears, and a later run continues the numbering.</source>
        <translation>每当出现检查点，smdebug 都会在此记下当前步数，之后的运行会接续编号。</translation>
    </message>
    <message>
        <source>This host</source>
        <translation>当前主机</translation>
    </message>
    <message>
        <source>Names the host in the profiler&apos;s file names. smdebug reads this file only as /opt/ml/input/config/resourceconfig.json.</source>
        <translation>性能分析器文件名中使用的主机名。smdebug 只从 /opt/ml/input/config/resourceconfig.json 读取此文件。</translation>
    </message>
    <message>
        <source>For example: algo-1</source>
        <translation>例如：algo-1</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>日志级别</translation>
    </message>
    <message>
        <source>Keras callable cache</source>
        <translation>Keras 可调用对象缓存</translation>
    </message>
    <message>
        <source>How long the Keras hook keeps the functions that it builds. Clearing saves memory and costs time.</source>
        <translation>Keras 钩子将其构建的函数保留多久。清除可节省内存，但更耗时。</translation>
    </message>
    <message>
        <source>Incomplete steps</source>
        <translation>不完整的步数</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how many steps may lack a worker&apos;s data before the older half counts as complete.</source>
        <translation>用于 smdebug 的读取器：最多允许多少步缺少某个工作进程的数据，超过后较早的一半即视为完整。</translation>
    </message>
    <message>
        <source>Missing-file retries</source>
        <translation>文件缺失重试次数</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how often to look for an event file that an index names.</source>
        <translation>用于 smdebug 的读取器：对索引中列出的事件文件最多查找几次。</translation>
    </message>
    <message>
        <source>Wait at the end (s)</source>
        <translation>结束时等待（秒）</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how long to wait for late files once the training has ended.</source>
        <translation>用于 smdebug 的读取器：训练结束后，等待迟到的文件多长时间。</translation>
    </message>
    <message>
        <source>SageMaker job name</source>
        <translation>SageMaker 作业名称</translation>
    </message>
    <message>
        <source>Makes smdebug act as inside SageMaker: it uses the TensorBoard folder, and never marks the trial as ended.</source>
        <translation>使 smdebug 的行为如同在 SageMaker 中：使用 TensorBoard 文件夹，且从不将试验标记为已结束。</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>添加数据集</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取位置</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Add a slice</source>
        <translation>添加切片</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>MIG id</source>
        <translation>MIG ID</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>A label that says who started a run.</source>
        <translation>用于标明运行由谁启动的标签。</translation>
    </message>
    <message>
        <source>Its Unix group</source>
        <translation>其 Unix 用户组</translation>
    </message>
    <message>
        <source>Only the older trainers read this.</source>
        <translation>只有旧版训练器会读取此项。</translation>
    </message>
    <message>
        <source>For logs and checkpoints. It must exist already.</source>
        <translation>用于存放日志和检查点。必须已存在。</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Pretrained models</source>
        <translation>预训练模型</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>A folder must exist only when a run uses it.</source>
        <translation>文件夹仅在被运行用到时才必须存在。</translation>
    </message>
    <message>
        <source>Fast local folder</source>
        <translation>高速本地文件夹</translation>
    </message>
    <message>
        <source>Datasets are copied here first. It is created, but its parent must exist.</source>
        <translation>数据集会先复制到这里。此文件夹会自动创建，但其上级文件夹必须存在。</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>With a local folder, every dataset is read from there unless it is global here.</source>
        <translation>设置本地文件夹后，所有数据集都从那里读取，除非在此设为 global。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Only the newer trainers set these.</source>
        <translation>只有新版训练器会设置这些变量。</translation>
    </message>
    <message>
        <source>Weights and Biases</source>
        <translation>Weights and Biases</translation>
    </message>
    <message>
        <source>offline and online need a wandb_config.yaml.</source>
        <translation>offline 和 online 需要 wandb_config.yaml。</translation>
    </message>
    <message>
        <source>Master port</source>
        <translation>主端口</translation>
    </message>
    <message>
        <source>One port, or for the newer trainers a range to pick from. MASTER_PORT and --master_port override it.</source>
        <translation>单个端口；新版训练器也可以给出一个范围供其选取。MASTER_PORT 和 --master_port 会覆盖此项。</translation>
    </message>
    <message>
        <source>MIG slices</source>
        <translation>MIG 切片</translation>
    </message>
    <message>
        <source>What the numbers of --devices stand for on each host.</source>
        <translation>--devices 中的编号在各主机上分别代表什么。</translation>
    </message>
    <message>
        <source>Let cuDNN pick its fastest algorithms</source>
        <translation>让 cuDNN 选择最快的算法</translation>
    </message>
    <message>
        <source>Use only deterministic cuDNN algorithms</source>
        <translation>仅使用确定性的 cuDNN 算法</translation>
    </message>
    <message>
        <source>Synchronise CUDA for exact timings, which is slow</source>
        <translation>同步 CUDA 以获得精确计时（较慢）</translation>
    </message>
    <message>
        <source>Share batch statistics between GPUs (SyncBatchNorm)</source>
        <translation>在 GPU 之间共享批次统计量（SyncBatchNorm）</translation>
    </message>
    <message>
        <source>Shared values</source>
        <translation>共享值</translation>
    </message>
    <message>
        <source>Write ${vars.name} anywhere to use one.</source>
        <translation>在任意位置写 ${vars.name} 即可引用。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>实验追踪</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Turn profiling off, but keep these settings</source>
        <translation>关闭性能分析，但保留这些设置</translation>
    </message>
    <message>
        <source>S3 output</source>
        <translation>S3 输出</translation>
    </message>
    <message>
        <source>Where SageMaker uploads the output.</source>
        <translation>SageMaker 上传输出的位置。</translation>
    </message>
    <message>
        <source>s3://bucket/folder</source>
        <translation>s3://bucket/folder</translation>
    </message>
    <message>
        <source>Sample every (ms)</source>
        <translation>采样间隔（毫秒）</translation>
    </message>
    <message>
        <source>How often SageMaker samples the CPUs and GPUs.</source>
        <translation>SageMaker 多久对 CPU 和 GPU 采样一次。</translation>
    </message>
    <message>
        <source>When empty, a run launched from Stepwatch uses its own folder.</source>
        <translation>留空时，从 Stepwatch 启动的运行会使用自己的文件夹。</translation>
    </message>
    <message>
        <source>New file after (bytes)</source>
        <translation>单个文件大小（字节）</translation>
    </message>
    <message>
        <source>New file after (s)</source>
        <translation>单个文件时长（秒）</translation>
    </message>
    <message>
        <source>The timeline goes on in a new file at whichever limit comes first.</source>
        <translation>任一上限先达到时，时间线即转到新文件中继续写入。</translation>
    </message>
    <message>
        <source>Failures allowed</source>
        <translation>允许失败次数</translation>
    </message>
    <message>
        <source>How often a timeline file may fail to open before smdebug gives up.</source>
        <translation>时间线文件打开失败多少次后，smdebug 会放弃。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Seconds since 1970, or a local time such as 2030-01-31 14:00.</source>
        <translation>自 1970 年起的秒数，或本地时间，如 2030-01-31 14:00。</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>持续时间（秒）</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>A Python regular expression, matched from the start of a metric&apos;s lower-cased name.</source>
        <translation>Python 正则表达式，从指标名称（转为小写后）的开头进行匹配。</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>性能分析器</translation>
    </message>
    <message>
        <source>cprofile counts every call; pyinstrument samples, and costs less.</source>
        <translation>cprofile 统计每次调用；pyinstrument 采用采样方式，开销更小。</translation>
    </message>
    <message>
        <source>cProfile&apos;s timer</source>
        <translation>cProfile 的计时器</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>详细分析</translation>
    </message>
    <message>
        <source>Every operator on the CPU and GPU, from the framework&apos;s own profiler.</source>
        <translation>CPU 和 GPU 上的每个算子，来自框架自带的性能分析器。</translation>
    </message>
    <message>
        <source>Dataloader</source>
        <translation>数据加载器</translation>
    </message>
    <message>
        <source>The time it takes to fetch each batch.</source>
        <translation>获取每个批次所用的时间。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>SMDataParallel</source>
        <translation>SMDataParallel</translation>
    </message>
    <message>
        <source>The exchange of gradients in SageMaker&apos;s data-parallel library.</source>
        <translation>SageMaker 数据并行库中的梯度交换。</translation>
    </message>
    <message>
        <source>What the run is called in the list.</source>
        <translation>此运行在列表中显示的名称。</translation>
    </message>
    <message>
        <source>Named after the script</source>
        <translation>以脚本命名</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where the command starts.</source>
        <translation>命令启动时所在的位置。</translation>
    </message>
    <message>
        <source>Added to the variables that Stepwatch was started with, and saved with the run.</source>
        <translation>追加到 Stepwatch 启动时的环境变量中，并随运行一起保存。</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Decides which collections a hook config has built in.</source>
        <translation>决定钩子配置有哪些内置集合。</translation>
    </message>
    <message>
        <source>Record tensors</source>
        <translation>记录张量</translation>
    </message>
    <message>
        <source>Attaches to a PyTorch script as it is, and does what the Hook and Profiler pages say.</source>
        <translation>无需修改即可挂接到 PyTorch 脚本，并按“钩子”和“性能分析器”页的设置工作。</translation>
    </message>
    <message>
        <source>Time to stop (s)</source>
        <translation>停止等待时间（秒）</translation>
    </message>
    <message>
        <source>How long a stopped job gets to end by itself before it is killed.</source>
        <translation>停止作业时，等待其自行结束多久后再强制终止。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>One process</source>
        <translation>单进程</translation>
    </message>
    <message>
        <source>Besides the chief.</source>
        <translation>不含 chief。</translation>
    </message>
    <message>
        <source>As in the name</source>
        <translation>与名称一致</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>参数服务器</translation>
    </message>
    <message>
        <source>Ranks a machine</source>
        <translation>每台机器的 rank 数</translation>
    </message>
    <message>
        <source>GPUs a process</source>
        <translation>每个进程的 GPU 数</translation>
    </message>
    <message>
        <source>With 0 it trains on the CPU.</source>
        <translation>设为 0 则在 CPU 上训练。</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>如图所示</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Add one, such as --lr</source>
        <translation>添加参数，如 --lr</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>A run for each combination. A flag such as --lr is added to the command, or gets a new value there. Any other name, such as seed, replaces {seed} in the command and the variables.</source>
        <translation>每种组合对应一个运行。--lr 之类的选项会添加到命令中，已有则换成新值。其他名称（如 seed）会替换命令和变量中的 {seed}。</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>A run for each member of a group, or for each layout in a list with commas.</source>
        <translation>为一组布局中的每个成员，或逗号分隔列表中的每个布局各启动一个运行。</translation>
    </message>
    <message>
        <source>Only the one under Layout</source>
        <translation>仅“布局”中所选的一个</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>同时运行数</translation>
    </message>
    <message>
        <source>The others wait their turn, also while Stepwatch is closed.</source>
        <translation>其余的排队等候，Stepwatch 关闭期间也会依次运行。</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>A name from your SSH config, or user@host.</source>
        <translation>SSH 配置中的名称，或 user@host。</translation>
    </message>
    <message>
        <source>More hosts</source>
        <translation>更多主机</translation>
    </message>
    <message>
        <source>For a layout of several processes, with spaces between the names.</source>
        <translation>用于多进程布局，名称之间以空格分隔。</translation>
    </message>
    <message>
        <source>Copy the working folder first</source>
        <translation>先复制工作文件夹</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>复制到</translation>
    </message>
    <message>
        <source>A fresh folder for each run</source>
        <translation>每个运行使用新文件夹</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>集群默认值</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>CPUs a node</source>
        <translation>每节点 CPU 数</translation>
    </message>
    <message>
        <source>Memory a node</source>
        <translation>每节点内存</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>The partition&apos;s default; or 12:00:00</source>
        <translation>分区默认值；或填 12:00:00</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>你的默认值</translation>
    </message>
    <message>
        <source>Option of sbatch</source>
        <translation>sbatch 选项</translation>
    </message>
    <message>
        <source>Add one, such as --qos=high</source>
        <translation>添加选项，如 --qos=high</translation>
    </message>
    <message>
        <source>Extra directives</source>
        <translation>额外指令</translation>
    </message>
    <message>
        <source>Zeros in a tensor (%)</source>
        <translation>张量中的零值占比（%）</translation>
    </message>
    <message>
        <source>Steps that it must stay so</source>
        <translation>须持续的步数</translation>
    </message>
    <message>
        <source>Layers that start at zero pass no gradient at first.</source>
        <translation>初始化为零的层起初不传递梯度。</translation>
    </message>
    <message>
        <source>All zeros</source>
        <translation>全为零</translation>
    </message>
    <message>
        <source>A weight, a gradient, an output or the input stays zero.</source>
        <translation>某个权重、梯度、输出或输入一直为零。</translation>
    </message>
    <message>
        <source>Benchmark failed</source>
        <translation>基准测试失败</translation>
    </message>
    <message>
        <source>A method of PerfZero missed a bound or raised an exception.</source>
        <translation>PerfZero 的某个方法超出界限或抛出了异常。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>For example: step &gt; 1000 &amp;&amp; val/accuracy &lt; 0.5</source>
        <translation>例如：step &gt; 1000 &amp;&amp; val/accuracy &lt; 0.5</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Formulas as for custom charts, with &lt; &gt; &lt;= &gt;= == != &amp;&amp; and ||. Each fires at the first step at which it is true.</source>
        <translation>公式写法与自定义图表相同，可使用 &lt; &gt; &lt;= &gt;= == != &amp;&amp; 和 ||。每个条件在首次成立的那一步触发。</translation>
    </message>
    <message>
        <source>Your own conditions</source>
        <translation>自定义条件</translation>
    </message>
    <message>
        <source>A comparison of any metrics comes true.</source>
        <translation>对任意指标所作的比较成立。</translation>
    </message>
    <message>
        <source>CPU above (%)</source>
        <translation>CPU 高于（%）</translation>
    </message>
    <message>
        <source>CPU bottleneck</source>
        <translation>CPU 瓶颈</translation>
    </message>
    <message>
        <source>A GPU waits while the processor is fully busy.</source>
        <translation>处理器满载，而 GPU 在等待。</translation>
    </message>
    <message>
        <source>Share of a step (%)</source>
        <translation>占每步耗时的比例（%）</translation>
    </message>
    <message>
        <source>And for each step at least (s)</source>
        <translation>且每步至少（秒）</translation>
    </message>
    <message>
        <source>Dataloader bottleneck</source>
        <translation>数据加载瓶颈</translation>
    </message>
    <message>
        <source>The training spends much of each step waiting for its data.</source>
        <translation>训练的每一步都有大量时间在等待数据。</translation>
    </message>
    <message>
        <source>Dead units in a layer (%)</source>
        <translation>层中失活神经元占比（%）</translation>
    </message>
    <message>
        <source>A unit is dead if it is above zero for less than 1 % of a batch.</source>
        <translation>若神经元在一个批次中大于零的比例不足 1 %，即视为失活。</translation>
    </message>
    <message>
        <source>Dead ReLU</source>
        <translation>ReLU 失活</translation>
    </message>
    <message>
        <source>Most units of a layer put out zero for every input.</source>
        <translation>某一层的大多数神经元对任何输入都输出零。</translation>
    </message>
    <message>
        <source>Times the earlier highest norm</source>
        <translation>此前最高范数的倍数</translation>
    </message>
    <message>
        <source>And a norm above</source>
        <translation>且范数高于</translation>
    </message>
    <message>
        <source>So that a gradient that grows from next to nothing raises no alarm.</source>
        <translation>避免梯度从几乎为零开始增长时误报。</translation>
    </message>
    <message>
        <source>Exploding gradient</source>
        <translation>梯度爆炸</translation>
    </message>
    <message>
        <source>A gradient grows far beyond what it was earlier in the run, and the loss suffers.</source>
        <translation>梯度远超此运行早先的水平，且损失随之恶化。</translation>
    </message>
    <message>
        <source>Below this share of the busiest</source>
        <translation>低于最忙 GPU 的此比例</translation>
    </message>
    <message>
        <source>GPU imbalance</source>
        <translation>GPU 负载不均</translation>
    </message>
    <message>
        <source>One GPU of the run does far less than another.</source>
        <translation>此运行的某个 GPU 的工作量远少于另一个。</translation>
    </message>
    <message>
        <source>Growth (%)</source>
        <translation>增幅（%）</translation>
    </message>
    <message>
        <source>GPU memory growth</source>
        <translation>显存增长</translation>
    </message>
    <message>
        <source>The memory in use on a GPU rises throughout the run.</source>
        <translation>某个 GPU 的显存占用在整个运行期间持续上升。</translation>
    </message>
    <message>
        <source>I/O wait above (%)</source>
        <translation>I/O 等待高于（%）</translation>
    </message>
    <message>
        <source>I/O bottleneck</source>
        <translation>I/O 瓶颈</translation>
    </message>
    <message>
        <source>A GPU waits while the processor waits for a disk.</source>
        <translation>处理器在等待磁盘，而 GPU 也在空等。</translation>
    </message>
    <message>
        <source>Steps to wait</source>
        <translation>等待步数</translation>
    </message>
    <message>
        <source>After any warm-up. A loss that is logged by epoch waits for ten.</source>
        <translation>从预热结束后算起。按轮次（epoch）记录的损失会等待十轮。</translation>
    </message>
    <message>
        <source>Least fall (%)</source>
        <translation>最小降幅（%）</translation>
    </message>
    <message>
        <source>Loss not decreasing</source>
        <translation>损失不下降</translation>
    </message>
    <message>
        <source>No loss has ever fallen by more than its noise.</source>
        <translation>没有任何损失的降幅超过其噪声。</translation>
    </message>
    <message>
        <source>Share of the progress lost</source>
        <translation>进展丧失的比例</translation>
    </message>
    <message>
        <source>Loss rising</source>
        <translation>损失上升</translation>
    </message>
    <message>
        <source>The training loss has lost most of what it had gained, and stays up.</source>
        <translation>训练损失此前的降幅已大半回吐，且居高不下。</translation>
    </message>
    <message>
        <source>Times the usual deviation</source>
        <translation>通常偏差的倍数</translation>
    </message>
    <message>
        <source>For three points in a row. A single point must lose five times as much.</source>
        <translation>针对连续三个点。单个点的恶化幅度须达到其五倍。</translation>
    </message>
    <message>
        <source>Loss spike</source>
        <translation>损失尖峰</translation>
    </message>
    <message>
        <source>The training loss leaps far above its recent level and its noise.</source>
        <translation>训练损失骤升，远超其近期水平和噪声。</translation>
    </message>
    <message>
        <source>Utilisation below (%)</source>
        <translation>利用率低于（%）</translation>
    </message>
    <message>
        <source>For 95 % of the time.</source>
        <translation>在 95 % 的时间里。</translation>
    </message>
    <message>
        <source>Or on average below (%)</source>
        <translation>或平均低于（%）</translation>
    </message>
    <message>
        <source>Low GPU utilisation</source>
        <translation>GPU 利用率低</translation>
    </message>
    <message>
        <source>A GPU of the run is hardly ever kept busy.</source>
        <translation>此运行的某个 GPU 几乎从未被充分利用。</translation>
    </message>
    <message>
        <source>NaN or infinity</source>
        <translation>NaN 或无穷大</translation>
    </message>
    <message>
        <source>A loss or a parameter is not finite, or a gradient or an activation stays so.</source>
        <translation>损失或参数出现非有限值，或者梯度或激活值持续为非有限值。</translation>
    </message>
    <message>
        <source>Gap, as a share of the training loss</source>
        <translation>差距占训练损失的比例</translation>
    </message>
    <message>
        <source>Its growth, as a share of the first loss</source>
        <translation>差距增幅占初始损失的比例</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>The validation loss is above the training loss, and moves away from it.</source>
        <translation>验证损失高于训练损失，且差距不断扩大。</translation>
    </message>
    <message>
        <source>Validations since the best</source>
        <translation>最佳值之后的验证次数</translation>
    </message>
    <message>
        <source>Rise, as a share of the first loss</source>
        <translation>升幅占初始损失的比例</translation>
    </message>
    <message>
        <source>Overtraining</source>
        <translation>过度训练</translation>
    </message>
    <message>
        <source>The validation loss had its best some time ago, and has got worse since.</source>
        <translation>验证损失在一段时间前达到最佳，此后不断变差。</translation>
    </message>
    <message>
        <source>Typical gain above</source>
        <translation>典型增益高于</translation>
    </message>
    <message>
        <source>A layer&apos;s gain is the deviation of its weights times the root of its inputs. Below one over the square of this, it is too small.</source>
        <translation>层的增益等于其权重的标准差乘以输入数的平方根。低于此值平方的倒数即为过小。</translation>
    </message>
    <message>
        <source>Spread below, as a share of the mean</source>
        <translation>离散度低于均值的此比例</translation>
    </message>
    <message>
        <source>Units that start alike stay alike.</source>
        <translation>初始值相同的神经元会一直相同。</translation>
    </message>
    <message>
        <source>Steps that count as the start</source>
        <translation>视为起始阶段的步数</translation>
    </message>
    <message>
        <source>Poor initialisation</source>
        <translation>初始化不当</translation>
    </message>
    <message>
        <source>The first weights are all alike, or most layers are scaled far too large or too small.</source>
        <translation>初始权重全都相同，或大多数层的权重尺度过大或过小。</translation>
    </message>
    <message>
        <source>Saturated values in a layer (%)</source>
        <translation>层中饱和值占比（%）</translation>
    </message>
    <message>
        <source>A value is saturated within 0.01 of either end of its range.</source>
        <translation>与取值范围任一端相差在 0.01 以内的值即为饱和。</translation>
    </message>
    <message>
        <source>Saturated activation</source>
        <translation>激活饱和</translation>
    </message>
    <message>
        <source>Most values of a hidden tanh or sigmoid lie where it is flat.</source>
        <translation>隐藏层 tanh 或 sigmoid 的大多数值位于其平坦区。</translation>
    </message>
    <message>
        <source>Until the first step (s)</source>
        <translation>到第一步的用时（秒）</translation>
    </message>
    <message>
        <source>Slow start-up</source>
        <translation>启动缓慢</translation>
    </message>
    <message>
        <source>A launched job takes very long to reach its first step.</source>
        <translation>启动的作业过了很久才到达第一步。</translation>
    </message>
    <message>
        <source>Silence (s)</source>
        <translation>静默时长（秒）</translation>
    </message>
    <message>
        <source>Or three times the longest earlier silence, if that is more.</source>
        <translation>或此前最长静默时长的三倍，取较大者。</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>A run that Stepwatch launched is still going, but has stopped logging.</source>
        <translation>由 Stepwatch 启动的运行仍在进行，但已不再记录日志。</translation>
    </message>
    <message>
        <source>Times the usual step</source>
        <translation>通常每步耗时的倍数</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>至少出现的次数</translation>
    </message>
    <message>
        <source>Costing this much of the time (%)</source>
        <translation>所耗时间比例（%）</translation>
    </message>
    <message>
        <source>So that a checkpoint now and then raises no alarm.</source>
        <translation>避免偶尔保存检查点时误报。</translation>
    </message>
    <message>
        <source>Outlier steps</source>
        <translation>耗时异常的步</translation>
    </message>
    <message>
        <source>Many steps take far longer than the usual, and that costs much of the time.</source>
        <translation>许多步的耗时远超平常，且占用了大量时间。</translation>
    </message>
    <message>
        <source>Change that does not count</source>
        <translation>可忽略的变化量</translation>
    </message>
    <message>
        <source>Between saved steps, as a share of the norm.</source>
        <translation>相邻保存步之间的变化占范数的比例。</translation>
    </message>
    <message>
        <source>More than gradients are accumulated for.</source>
        <translation>应大于梯度累积的步数。</translation>
    </message>
    <message>
        <source>Unchanged weights</source>
        <translation>权重未更新</translation>
    </message>
    <message>
        <source>No weight ever changes, or one with a gradient does not while earlier layers do.</source>
        <translation>所有权重从未变化，或某个有梯度的权重不变而其前面的层在变化。</translation>
    </message>
    <message>
        <source>Mean magnitude below</source>
        <translation>平均绝对值低于</translation>
    </message>
    <message>
        <source>Times below the largest</source>
        <translation>比最大值小的倍数</translation>
    </message>
    <message>
        <source>So that a model that has converged, and has small gradients everywhere, raises no alarm.</source>
        <translation>避免模型已收敛、各处梯度都很小时误报。</translation>
    </message>
    <message>
        <source>Vanishing gradient</source>
        <translation>梯度消失</translation>
    </message>
    <message>
        <source>A layer gets so little gradient that it cannot learn.</source>
        <translation>某一层得到的梯度太小，无法学习。</translation>
    </message>
    <message>
        <source>Change between saved steps above</source>
        <translation>相邻保存步之间的变化高于</translation>
    </message>
    <message>
        <source>As a multiple of the weight&apos;s norm.</source>
        <translation>以权重范数的倍数计。</translation>
    </message>
    <message>
        <source>Change for each step below</source>
        <translation>每步变化低于</translation>
    </message>
    <message>
        <source>Steps that it must stay so small</source>
        <translation>须持续如此小的步数</translation>
    </message>
    <message>
        <source>Weight update ratio</source>
        <translation>权重更新比</translation>
    </message>
    <message>
        <source>A weight changes by far too much, or has never changed by more than a trace.</source>
        <translation>某个权重变化过大，或始终只有极微小的变化。</translation>
    </message>
    <message>
        <source>GPU below (%)</source>
        <translation>GPU 低于（%）</translation>
    </message>
    <message>
        <source>For this much of the time (%)</source>
        <translation>所占时间比例（%）</translation>
    </message>
    <message>
        <source>Training to wait for (s)</source>
        <translation>先等待的训练时长（秒）</translation>
    </message>
    <message>
        <source>Saved steps in a row</source>
        <translation>连续的保存步数</translation>
    </message>
    <message>
        <source>Check runs for this</source>
        <translation>对运行检查此项</translation>
    </message>
    <message>
        <source>Stop the run when this fires</source>
        <translation>触发时停止运行</translation>
    </message>
    <message>
        <source>For every run that Stepwatch launched. It works only while this window, or “stepwatch diagnose --follow”, is running.</source>
        <translation>适用于 Stepwatch 启动的所有运行。仅在此窗口或“stepwatch diagnose --follow”运行期间有效。</translation>
    </message>
    <message>
        <source>Notify me when a run fails, ends or gets a serious finding</source>
        <translation>运行失败、结束或出现严重诊断结果时通知我</translation>
    </message>
    <message>
        <source>A running job follows changes to this file. Turning profiling off and on again is safe with Stepwatch&apos;s hook, but hangs smdebug&apos;s.</source>
        <translation>运行中的作业会跟随此文件的改动。关闭再开启性能分析对 Stepwatch 的钩子是安全的，但会使 smdebug 的钩子挂起。</translation>
    </message>
    <message>
        <source>In smdebug, total_time and cpu_time tick every 10 ms, so most calls show 0. The timer named default is Python&apos;s own, and much finer.</source>
        <translation>在 smdebug 中，total_time 和 cpu_time 每 10 ms 计时一次，因此多数调用显示为 0。名为 default 的计时器是 Python 自带的，精细得多。</translation>
    </message>
    <message>
        <source>The time spent in each function. Adding this to a running job is safe with Stepwatch&apos;s hook, but crashes smdebug&apos;s.</source>
        <translation>各函数的耗时。为运行中的作业添加此项对 Stepwatch 的钩子是安全的，但会使 smdebug 的钩子崩溃。</translation>
    </message>
    <message>
        <source>Copy also</source>
        <translation>同时复制</translation>
    </message>
    <message>
        <source>Secret or ignored files and folders that the job needs, with spaces between the names.</source>
        <translation>作业需要的机密或被忽略的文件和文件夹，名称之间用空格分隔。</translation>
    </message>
    <message>
        <source>Values, with spaces or commas between them</source>
        <translation>取值，用空格或逗号分隔</translation>
    </message>
    <message>
        <source>A launch replaces only the files that an earlier one put there, and others stay.</source>
        <translation>启动时只替换先前启动放入的文件，其他文件保留。</translation>
    </message>
    <message>
        <source>Save compact histograms</source>
        <translation>保存紧凑直方图</translation>
    </message>
    <message>
        <source>Adds a small histogram of each tensor of which only reductions are saved. smdebug ignores it.</source>
        <translation>为每个只保存归约的张量添加一个小型直方图。smdebug 会忽略此项。</translation>
    </message>
    <message>
        <source>The folder under Command is then on this machine. Secret files such as .env, and what .gitignore names, are left out.</source>
        <translation>此时“命令”页中的文件夹位于本机。.env 等机密文件以及 .gitignore 所列内容不会复制。</translation>
    </message>
    <message>
        <source>Quote as in a shell; no shell runs it. Whatever it logs shows up in the run.</source>
        <translation>引号用法与 shell 相同，但不经由 shell 执行。它记录的内容都会显示在此运行中。</translation>
    </message>
    <message>
        <source>For example: python3 train.py --lr 0.1</source>
        <translation>例如：python3 train.py --lr 0.1</translation>
    </message>
    <message>
        <source>Skip the checks of the training</source>
        <translation>跳过对训练的检查</translation>
    </message>
    <message>
        <source>Findings then name symptoms, but few causes. smdebug ignores it.</source>
        <translation>诊断结果届时会指出症状，但很少给出原因。smdebug 会忽略此项。</translation>
    </message>
    <message>
        <source>Largest logit above</source>
        <translation>最大 logit 高于</translation>
    </message>
    <message>
        <source>Times that at the start</source>
        <translation>相对初始值的倍数</translation>
    </message>
    <message>
        <source>Growing attention logits</source>
        <translation>注意力 logits 持续增大</translation>
    </message>
    <message>
        <source>The logits of an attention layer grow until its softmax picks a single position.</source>
        <translation>某个注意力层的 logits 不断增大，直到其 softmax 只选中一个位置。</translation>
    </message>
    <message>
        <source>Loss at the level of chance</source>
        <translation>损失处于随机猜测水平</translation>
    </message>
    <message>
        <source>The model does no better than one that ignores its input.</source>
        <translation>模型的表现并不比忽略输入的模型更好。</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>坍塌</translation>
    </message>
    <message>
        <source>A router uses one expert, a VAE ignores its latent, or a generator makes the same sample.</source>
        <translation>路由器只用一个专家、VAE 忽略其隐变量，或生成器总是生成相同的样本。</translation>
    </message>
    <message>
        <source>Layer cut off from the loss</source>
        <translation>层与损失断开</translation>
    </message>
    <message>
        <source>A layer is called and is in an optimiser, but no gradient reaches it.</source>
        <translation>某一层被调用且已加入优化器，但没有梯度传到它。</translation>
    </message>
    <message>
        <source>Gradients never cleared</source>
        <translation>梯度从未清零</translation>
    </message>
    <message>
        <source>Each backward pass adds to the gradients of all earlier steps.</source>
        <translation>每次反向传播都累加到之前所有步的梯度上。</translation>
    </message>
    <message>
        <source>Dropout too heavy</source>
        <translation>Dropout 过强</translation>
    </message>
    <message>
        <source>A dropout layer drops nearly all of its input.</source>
        <translation>某个 Dropout 层几乎丢弃了全部输入。</translation>
    </message>
    <message>
        <source>Growth (MiB)</source>
        <translation>增长量（MiB）</translation>
    </message>
    <message>
        <source>Host memory growth</source>
        <translation>主机内存增长</translation>
    </message>
    <message>
        <source>The job takes more of its host&apos;s memory with every step.</source>
        <translation>作业占用的主机内存每步都在增加。</translation>
    </message>
    <message>
        <source>Root mean square above</source>
        <translation>均方根高于</translation>
    </message>
    <message>
        <source>Largest magnitude below</source>
        <translation>最大绝对值低于</translation>
    </message>
    <message>
        <source>Inputs not normalised</source>
        <translation>输入未归一化</translation>
    </message>
    <message>
        <source>The values that reach the first layer are far from unit scale.</source>
        <translation>进入第一层的值远远偏离单位尺度。</translation>
    </message>
    <message>
        <source>Targets leak into the input</source>
        <translation>目标值泄漏到输入中</translation>
    </message>
    <message>
        <source>The model can see what it is to predict, so its loss is too good to be true.</source>
        <translation>模型能看到它要预测的内容，因此损失好得不真实。</translation>
    </message>
    <message>
        <source>Change in one step above</source>
        <translation>单步变化高于</translation>
    </message>
    <message>
        <source>Learning rate too high</source>
        <translation>学习率过高</translation>
    </message>
    <message>
        <source>One step changes the weights by much of their size, and the loss suffers.</source>
        <translation>单步的权重变化占其大小的比例很大，损失因此变差。</translation>
    </message>
    <message>
        <source>Change in one step below</source>
        <translation>单步变化低于</translation>
    </message>
    <message>
        <source>Learning rate too low</source>
        <translation>学习率过低</translation>
    </message>
    <message>
        <source>Each step changes the weights by next to nothing, and the loss does not fall.</source>
        <translation>每步的权重变化微乎其微，损失不下降。</translation>
    </message>
    <message>
        <source>At zero for this much of the run (%)</source>
        <translation>为零的时段占运行的比例（%）</translation>
    </message>
    <message>
        <source>Learning rate at zero</source>
        <translation>学习率为零</translation>
    </message>
    <message>
        <source>The learning rate has been zero, or next to it, for much of the run.</source>
        <translation>在运行的很大一部分时间里，学习率为零或接近零。</translation>
    </message>
    <message>
        <source>Output and target broadcast</source>
        <translation>输出与目标值发生广播</translation>
    </message>
    <message>
        <source>Their shapes differ, so the loss compares each output with every target of the batch.</source>
        <translation>两者形状不同，因此损失函数会将每个输出与批次中的所有目标值比较。</translation>
    </message>
    <message>
        <source>Wrong input to the loss</source>
        <translation>损失函数的输入有误</translation>
    </message>
    <message>
        <source>The loss gets probabilities where it wants logits, or is wired wrongly in another way.</source>
        <translation>损失函数需要 logits 却得到了概率，或存在其他连接错误。</translation>
    </message>
    <message>
        <source>Loss is exactly zero</source>
        <translation>损失恰好为零</translation>
    </message>
    <message>
        <source>A loss drops to exactly 0 at once and stays there, or has never been anything else.</source>
        <translation>某个损失骤降至恰好为 0 并保持不变，或始终为 0。</translation>
    </message>
    <message>
        <source>No optimiser step</source>
        <translation>优化器未执行更新</translation>
    </message>
    <message>
        <source>The optimiser is never stepped, or has no gradients when it is.</source>
        <translation>优化器从未执行更新，或执行时没有梯度。</translation>
    </message>
    <message>
        <source>Parameters in no optimiser</source>
        <translation>参数不在任何优化器中</translation>
    </message>
    <message>
        <source>Trainable parameters get gradients, but no optimiser updates them.</source>
        <translation>可训练参数得到了梯度，但没有优化器更新它们。</translation>
    </message>
    <message>
        <source>Optimiser state lost</source>
        <translation>优化器状态丢失</translation>
    </message>
    <message>
        <source>A training goes on with a new optimiser, which has lost its momentum.</source>
        <translation>训练改用新的优化器继续，动量已丢失。</translation>
    </message>
    <message>
        <source>Ranks out of step</source>
        <translation>各 rank 不同步</translation>
    </message>
    <message>
        <source>The ranks of a data-parallel job hold different weights, or all train on the same batches.</source>
        <translation>数据并行作业的各 rank 权重不同，或都在相同的批次上训练。</translation>
    </message>
    <message>
        <source>The same batch again and again</source>
        <translation>反复使用同一批次</translation>
    </message>
    <message>
        <source>Every step trains on one batch, though the script has more data.</source>
        <translation>尽管脚本还有更多数据，每步却都在同一个批次上训练。</translation>
    </message>
    <message>
        <source>Run failed</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>The run has ended with an exception, a signal or an error.</source>
        <translation>运行因异常、信号或错误而结束。</translation>
    </message>
    <message>
        <source>Batch and sequence swapped</source>
        <translation>批次与序列维度颠倒</translation>
    </message>
    <message>
        <source>A recurrent or attention layer runs along the batch.</source>
        <translation>某个循环层或注意力层沿批次维度计算。</translation>
    </message>
    <message>
        <source>Training in eval mode</source>
        <translation>在 eval 模式下训练</translation>
    </message>
    <message>
        <source>A model with dropout or batch norm is trained while it is in eval mode.</source>
        <translation>含 Dropout 或批归一化的模型在 eval 模式下训练。</translation>
    </message>
    <message>
        <source>Data not shuffled</source>
        <translation>数据未打乱</translation>
    </message>
    <message>
        <source>Each batch holds a single class.</source>
        <translation>每个批次只含一个类别。</translation>
    </message>
    <message>
        <source>Weights that stay the same (%)</source>
        <translation>保持不变的权重占比（%）</translation>
    </message>
    <message>
        <source>Updates lost to rounding</source>
        <translation>更新因舍入而丢失</translation>
    </message>
    <message>
        <source>The weights are in half precision, and most updates are too small to change them.</source>
        <translation>权重为半精度，大多数更新太小，无法改变权重。</translation>
    </message>
    <message>
        <source>Validating in training mode</source>
        <translation>在训练模式下验证</translation>
    </message>
    <message>
        <source>A model with dropout or batch norm is validated while it is in training mode.</source>
        <translation>含 Dropout 或批归一化的模型在训练模式下验证。</translation>
    </message>
    <message>
        <source>Scales differ by a factor of</source>
        <translation>尺度相差的倍数</translation>
    </message>
    <message>
        <source>Validation data scaled differently</source>
        <translation>验证数据的缩放不一致</translation>
    </message>
    <message>
        <source>The inputs of validation are on another scale than those of training.</source>
        <translation>验证输入与训练输入的尺度不同。</translation>
    </message>
    <message>
        <source>Share of the first size below</source>
        <translation>占初始大小的比例低于</translation>
    </message>
    <message>
        <source>Weight decay too strong</source>
        <translation>权重衰减过强</translation>
    </message>
    <message>
        <source>The weights have shrunk to a fraction of their size, and the model does not learn.</source>
        <translation>权重已缩小到原来的一小部分，模型学不到东西。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>How often a job that fails is resumed by itself, also while Stepwatch is closed.</source>
        <translation>作业失败后自动续训的次数，Stepwatch 关闭时同样有效。</translation>
    </message>
    <message>
        <source>A range such as 1e-5 to 1e-2 log, or values</source>
        <translation>范围（如 1e-5 to 1e-2 log）或若干值</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Each point draws a value for all of these, and runs with every combination of the grid. Whole bounds give whole values.</source>
        <translation>每个点为所有这些参数各抽取一个值，并与网格的每种组合一起运行。整数边界得到整数值。</translation>
    </message>
    <message>
        <source>Random points</source>
        <translation>随机点数</translation>
    </message>
    <message>
        <source>Seed of the draws</source>
        <translation>抽样种子</translation>
    </message>
    <message>
        <source>The same seed draws the same points. Your script does not get it.</source>
        <translation>相同的种子抽到相同的点。它不会传给你的脚本。</translation>
    </message>
    <message>
        <source>The list keeps the runs of one project together.</source>
        <translation>列表会把同一项目的运行放在一起。</translation>
    </message>
    <message>
        <source>Named after the folder</source>
        <translation>以文件夹命名</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>kubectl&apos;s current one</source>
        <translation>kubectl 的当前上下文</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>That of the context</source>
        <translation>上下文中的命名空间</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Volume claim</source>
        <translation>存储卷声明</translation>
    </message>
    <message>
        <source>It holds the run folders, and is mounted at /claim. With several nodes in the cluster, it has to be ReadWriteMany.</source>
        <translation>它存放运行文件夹，挂载在 /claim。集群有多个节点时，必须是 ReadWriteMany。</translation>
    </message>
    <message>
        <source>Folder in the pod</source>
        <translation>Pod 中的文件夹</translation>
    </message>
    <message>
        <source>Add one, such as /data</source>
        <translation>添加一个，例如 /data</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Further mounts</source>
        <translation>其他挂载</translation>
    </message>
    <message>
        <source>A source is claim:NAME, secret:NAME, configmap:NAME, host:/path or nfs:SERVER:/path. Add :ro for reading only.</source>
        <translation>来源可以是 claim:NAME、secret:NAME、configmap:NAME、host:/path 或 nfs:SERVER:/path。加上 :ro 表示只读。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Their names, with spaces between them. The job gets their keys as variables, and Stepwatch never reads them.</source>
        <translation>名称之间用空格分隔。作业以环境变量的形式获得其中的键，Stepwatch 从不读取它们。</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>镜像拉取 Secret</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>服务账号</translation>
    </message>
    <message>
        <source>The namespace&apos;s default</source>
        <translation>命名空间的默认值</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Add one, such as nvidia.com/gpu.product</source>
        <translation>添加一个，例如 nvidia.com/gpu.product</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>节点选择器</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>容忍度</translation>
    </message>
    <message>
        <source>Taints as kubectl writes them, such as nvidia.com/gpu:NoSchedule, with spaces between them.</source>
        <translation>按 kubectl 的写法填写污点，例如 nvidia.com/gpu:NoSchedule，用空格分隔。</translation>
    </message>
    <message>
        <source>Add one, such as kueue.x-k8s.io/queue-name</source>
        <translation>添加一个，例如 kueue.x-k8s.io/queue-name</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Reader&apos;s image</source>
        <translation>读取 Pod 的镜像</translation>
    </message>
    <message>
        <source>For the small pod through which Stepwatch reaches the volume. A small image starts sooner, but then the command is not checked before the launch.</source>
        <translation>用于 Stepwatch 访问存储卷的小型 Pod。小镜像启动更快，但启动前不会检查命令。</translation>
    </message>
    <message>
        <source>The job&apos;s own</source>
        <translation>作业自己的镜像</translation>
    </message>
    <message>
        <source>As many as the layout needs</source>
        <translation>布局所需的数量</translation>
    </message>
    <message>
        <source>The cluster&apos;s default; or 64G</source>
        <translation>集群的默认值；或 64G</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>The image&apos;s; or 1000, or 1000:100 with a group</source>
        <translation>镜像的用户；或 1000，或带组的 1000:100</translation>
    </message>
</context>
<context>
    <name>FolderTree</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a log, such as a file with “tfevents” in its name or one that ends in .csv or .jsonl.</source>
        <translation>%1 既不是文件夹也不是日志（如名称中含“tfevents”或以 .csv、.jsonl 结尾的文件）。</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>it ends too early</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>a parenthesis is missing or out of place</source>
        <translation>括号缺失或位置不对</translation>
    </message>
    <message>
        <source>an operator is missing between two values; a name with spaces goes in double quotes</source>
        <translation>两个值之间缺少运算符；含空格的名称需用双引号括起</translation>
    </message>
    <message>
        <source>%1() has the wrong number of arguments</source>
        <translation>%1() 的参数个数不对</translation>
    </message>
    <message>
        <source>“%1” is not understood</source>
        <translation>无法理解“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a formula: %2.</source>
        <translation>“%1”不是有效的公式：%2。</translation>
    </message>
    <message>
        <source>comparing takes ==</source>
        <translation>比较应使用 ==</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>a comma stands outside a function; decimals take a point</source>
        <translation>逗号出现在函数之外；小数请用小数点</translation>
    </message>
    <message>
        <source>it names no tag</source>
        <translation>其中没有任何标签</translation>
    </message>
</context>
<context>
    <name>GpuImbalance</name>
    <message>
        <source>%1 has been %2 busy on average, against %3 for %4.</source>
        <translation>%1 的平均利用率为 %2，而 %4 为 %3。</translation>
    </message>
    <message>
        <source>Check that every worker gets batches of the same size, and prefer DistributedDataParallel to DataParallel.</source>
        <translation>请检查每个工作进程的批次大小是否相同，并优先使用 DistributedDataParallel 而非 DataParallel。</translation>
    </message>
</context>
<context>
    <name>GpuMemoryGrowth</name>
    <message>
        <source>The memory in use on %1 keeps growing: from %2 to %3 %4.</source>
        <translation>%1 的显存占用持续增长：从 %2 增至 %3 %4。</translation>
    </message>
    <message>
        <source>Look for tensors that are kept from step to step, such as a loss that is summed without .item().</source>
        <translation>请查找跨步保留的张量，例如未使用 .item() 就累加的损失。</translation>
    </message>
</context>
<context>
    <name>GpuStatusDecoder</name>
    <message>
        <source>No GPU was found on %1: neither nvidia-smi nor amd-smi is installed there.</source>
        <translation>在 %1 上未找到 GPU：那里既未安装 nvidia-smi，也未安装 amd-smi。</translation>
    </message>
    <message>
        <source>The GPU tool stopped answering on %1, as it does when a card or its driver hangs. It is tried again each minute.</source>
        <translation>%1 上的 GPU 工具已停止响应，显卡或其驱动卡死时就会这样。每分钟会重试一次。</translation>
    </message>
    <message>
        <source>No GPU could be read on %1. The driver may be missing, or updated without a restart. The GPU tool said:</source>
        <translation>无法读取 %1 上的任何 GPU。可能缺少驱动，或更新驱动后未重启。GPU 工具的输出：</translation>
    </message>
</context>
<context>
    <name>GradientsNotCleared</name>
    <message>
        <source>The gradients are never cleared: since step %1, each backward pass has added to those that the step before had already used.</source>
        <translation>梯度从未清零：自第 %1 步起，每次反向传播都累加到上一步已用过的梯度上。</translation>
    </message>
    <message>
        <source>Call optimizer.zero_grad() once for each optimizer.step().</source>
        <translation>请为每次 optimizer.step() 调用一次 optimizer.zero_grad()。</translation>
    </message>
</context>
<context>
    <name>HeavyDropout</name>
    <message>
        <source>The dropout in %1 drops %2 of its input.</source>
        <translation>%1 中的 Dropout 丢弃了 %2 的输入。</translation>
    </message>
    <message>
        <source>Its p is the share that is dropped, not the share that is kept.</source>
        <translation>其 p 是丢弃的比例，而不是保留的比例。</translation>
    </message>
</context>
<context>
    <name>HostMemoryGrowth</name>
    <message>
        <source>Launch the run from Stepwatch.</source>
        <translation>请从 Stepwatch 启动运行。</translation>
    </message>
    <message>
        <source>The host memory of the training grows with every step, by %1 MiB each: from %2 MiB at step %3 to %4 MiB at step %5. That is a memory leak.</source>
        <translation>训练占用的主机内存每步增长 %1 MiB：从第 %3 步的 %2 MiB 增至第 %5 步的 %4 MiB。这是内存泄漏。</translation>
    </message>
    <message>
        <source>The graphs of earlier steps are still alive, so the script keeps their loss. Keep loss.item() or loss.detach() instead.</source>
        <translation>之前各步的计算图仍未释放，说明脚本保留了它们的损失。请改为保留 loss.item() 或 loss.detach()。</translation>
    </message>
    <message>
        <source>The host memory of the job keeps growing: from %1 MiB to %2 MiB.</source>
        <translation>作业占用的主机内存持续增长：从 %1 MiB 增至 %2 MiB。</translation>
    </message>
    <message>
        <source>Look for a list, a dict or a cache that is added to at each step, also in the dataset.</source>
        <translation>请查找每步都在追加内容的列表、字典或缓存，数据集中也要查。</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>it is too large for a list of hyperparameters</source>
        <translation>作为超参数列表，它过大了</translation>
    </message>
    <message>
        <source>line %1 is not YAML: %2</source>
        <translation>第 %1 行不是有效的 YAML：%2</translation>
    </message>
</context>
<context>
    <name>InputScale</name>
    <message>
        <source>Since step %1, the inputs of %2 have been all zeros.</source>
        <translation>自第 %1 步起，%2 的输入全为零。</translation>
    </message>
    <message>
        <source>Check how the data is loaded and scaled, as for a division of whole numbers.</source>
        <translation>请检查数据的加载和缩放方式，例如是否用了整数除法。</translation>
    </message>
    <message>
        <source>The inputs are not normalised: those of %1 have a root mean square of %2 and reach %3, far from unit scale.</source>
        <translation>输入未归一化：%1 的输入均方根为 %2，最大达到 %3，远远偏离单位尺度。</translation>
    </message>
    <message>
        <source>The inputs look like raw pixels. Divide them by 255, and standardise them.</source>
        <translation>输入看起来是原始像素值。请将其除以 255 并标准化。</translation>
    </message>
    <message>
        <source>Standardise the inputs to a mean of 0 and a deviation of 1. They may have been scaled down twice.</source>
        <translation>请将输入标准化为均值 0、标准差 1。它们可能被缩小了两次。</translation>
    </message>
    <message>
        <source>Standardise each feature to a mean of 0 and a deviation of 1.</source>
        <translation>请将每个特征标准化为均值 0、标准差 1。</translation>
    </message>
</context>
<context>
    <name>IoBottleneck</name>
    <message>
        <source>For %2 of the time, %1 has been below %3 while more than %4 of the CPU waited for a disk.</source>
        <translation>在 %2 的时间里，%1 的利用率低于 %3，而超过 %4 的 CPU 在等待磁盘。</translation>
    </message>
    <message>
        <source>Copy the data to a local disk, pack small files together, or prefetch more.</source>
        <translation>请将数据复制到本地磁盘、将小文件打包，或增加预取量。</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>it needs a newer Stepwatch</source>
        <translation>需要更新版本的 Stepwatch</translation>
    </message>
    <message>
        <source>the line is not a note of progress</source>
        <translation>该行不是进度记录</translation>
    </message>
</context>
<context>
    <name>JsonLines</name>
    <message>
        <source>it is not a whole JSON object</source>
        <translation>它不是完整的 JSON 对象</translation>
    </message>
    <message>
        <source>it does not have a JSON object on each line</source>
        <translation>它并非每行一个 JSON 对象</translation>
    </message>
</context>
<context>
    <name>LeakedTargets</name>
    <message>
        <source>The causal mask is missing: the labels are the next tokens, but the attention behind %1 can see later positions, so the future leaks in.</source>
        <translation>缺少因果掩码：标签是下一个 token，但 %1 之后的注意力能看到后面的位置，导致未来信息泄漏。</translation>
    </message>
    <message>
        <source>Pass is_causal=True or a causal mask to the attention.</source>
        <translation>请向注意力传入 is_causal=True 或因果掩码。</translation>
    </message>
    <message>
        <source>The labels are not shifted: each is the input token at its own position, so the model only learns to copy.</source>
        <translation>标签未移位：每个标签就是同一位置的输入 token，因此模型只会学到复制。</translation>
    </message>
    <message>
        <source>Shift the labels by one position, so that each is the next token.</source>
        <translation>请将标签移动一位，使每个标签都是下一个 token。</translation>
    </message>
    <message>
        <source>The loss is too good too soon, as with a missing causal mask: since step %1 the model has seen the next token. Its loss is %2 at the last position, and %3 at all others.</source>
        <translation>损失过早地好得反常，像是缺少因果掩码：自第 %1 步起，模型就能看到下一个 token。其损失在最后一个位置为 %2，在其他位置为 %3。</translation>
    </message>
    <message>
        <source>Make every layer causal: mask the attention, pad convolutions on the left, and run recurrent layers in one direction.</source>
        <translation>请让每一层都满足因果性：给注意力加掩码，卷积在左侧填充，循环层只单向运行。</translation>
    </message>
    <message>
        <source>The target leaks into the input: feature %1 has a correlation of %2 with it in every batch.</source>
        <translation>目标值泄漏到了输入中：在每个批次中，特征 %1 与它的相关系数都为 %2。</translation>
    </message>
    <message>
        <source>Drop that column from the features.</source>
        <translation>请从特征中去掉该列。</translation>
    </message>
    <message>
        <source>The loss is too good too soon: %1 by step %2, where chance is %3.</source>
        <translation>损失过早地好得反常：到第 %2 步已为 %1，而随机猜测水平为 %3。</translation>
    </message>
</context>
<context>
    <name>LearningRateHigh</name>
    <message>
        <source>Step %1 changed the weights by %2 of their size, most of all in %3, where an update ratio of 0.1 % to 1 % is usual.</source>
        <translation>第 %1 步的权重变化达到其大小的 %2，以 %3 最为明显，而更新比通常为 0.1 % 到 1 %。</translation>
    </message>
    <message>
        <source>The loss began at %1, and was %2 at step %3.</source>
        <translation>损失起初为 %1，第 %3 步时为 %2。</translation>
    </message>
    <message>
        <source>Lower the learning rate to about %1, or less.</source>
        <translation>请将学习率降至 %1 左右或更低。</translation>
    </message>
    <message>
        <source>Lower the learning rate tenfold.</source>
        <translation>请将学习率降至十分之一。</translation>
    </message>
    <message>
        <source>The learning rate is too high, at %1.</source>
        <translation>学习率为 %1，过高。</translation>
    </message>
</context>
<context>
    <name>LearningRateLow</name>
    <message>
        <source>Gradient clipping is too tight: it leaves %1 of the gradients&apos; size, so a step changes the weights by only %2 of theirs.</source>
        <translation>梯度裁剪过严：梯度只剩原大小的 %1，因此每步的权重变化仅为权重大小的 %2。</translation>
    </message>
    <message>
        <source>Raise the norm to which the gradients are clipped. 1 is usual.</source>
        <translation>请提高梯度裁剪的范数阈值。通常为 1。</translation>
    </message>
    <message>
        <source>A step is too small to change the weights at all.</source>
        <translation>每步的更新太小，完全无法改变权重。</translation>
    </message>
    <message>
        <source>A step changes the weights by %1 of their size, where an update ratio of 0.1 % to 1 % is usual.</source>
        <translation>每步的权重变化为其大小的 %1，而更新比通常为 0.1 % 到 1 %。</translation>
    </message>
    <message>
        <source>The learning rate is too low, at %1.</source>
        <translation>学习率为 %1，过低。</translation>
    </message>
    <message>
        <source>The scheduler is still at the start of its warm-up to %1. Call scheduler.step().</source>
        <translation>调度器仍停在预热的起点（目标为 %1）。请调用 scheduler.step()。</translation>
    </message>
    <message>
        <source>Raise the learning rate to about %1.</source>
        <translation>请将学习率提高到 %1 左右。</translation>
    </message>
    <message>
        <source>Raise the learning rate, and check that nothing scales the loss or its gradients down.</source>
        <translation>请提高学习率，并确认没有任何操作缩小了损失或其梯度。</translation>
    </message>
</context>
<context>
    <name>LearningRateZero</name>
    <message>
        <source>Turn on Record tensors, or log a metric such as lr.</source>
        <translation>请开启“记录张量”，或记录 lr 之类的指标。</translation>
    </message>
    <message>
        <source>The learning rate has been 0 from the start, up to step %1.</source>
        <translation>从开始到第 %1 步，学习率一直为 0。</translation>
    </message>
    <message>
        <source>If a scheduler is to warm it up, call scheduler.step().</source>
        <translation>如果应由调度器进行预热，请调用 scheduler.step()。</translation>
    </message>
    <message>
        <source>The scheduler has brought the learning rate to zero early: it fell from %1 to next to nothing by step %2, and is %3 at step %4. Nothing is learnt since.</source>
        <translation>调度器过早地将学习率降到了零：到第 %2 步已从 %1 降至几乎为零，第 %4 步时为 %3。此后没有学到任何东西。</translation>
    </message>
    <message>
        <source>Give the scheduler the run&apos;s real length, and step it in the unit that it counts: epochs or batches.</source>
        <translation>请向调度器传入运行的实际长度，并按它的计数单位（轮次或批次）来步进。</translation>
    </message>
</context>
<context>
    <name>LineDecoder</name>
    <message>
        <source>the line is too long</source>
        <translation>该行过长</translation>
    </message>
    <message>
        <source>the line is partly zeros</source>
        <translation>该行含有零字节</translation>
    </message>
</context>
<context>
    <name>LinePatterns</name>
    <message>
        <source>“%1” names no number. Put a name in braces where one stands, as in “loss: {loss}”.</source>
        <translation>“%1”未指明任何数值。请在数值所在处写上用花括号括起的名称，如“loss: {loss}”。</translation>
    </message>
</context>
<context>
    <name>ListedFiles</name>
    <message>
        <source>%1 files in %2</source>
        <translation>%2 中的 %1 个文件</translation>
    </message>
    <message>
        <source>%1 files such as %2</source>
        <translation>%1 个文件，如 %2</translation>
    </message>
    <message>
        <source>not read: %1</source>
        <translation>未读取：%1</translation>
    </message>
    <message>
        <source>read row by row</source>
        <translation>逐行读取</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>按 %1 读取</translation>
    </message>
    <message>
        <source>a run for each %1</source>
        <translation>每个 %1 一个运行</translation>
    </message>
    <message>
        <source>no numbers in %1</source>
        <translation>%1 中没有数字</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
</context>
<context>
    <name>LossBroadcast</name>
    <message>
        <source>Output and target have different shapes, and broadcast in the loss: the output of %1 is %2, but %3 differences are taken. Each output is compared with every target of the batch, so the model can learn only their mean.</source>
        <translation>输出与目标值形状不同，在损失函数中发生了广播：%1 的输出为 %2，却计算了 %3 个差值。每个输出都与批次中的所有目标值比较，因此模型只能学到它们的均值。</translation>
    </message>
    <message>
        <source>Give both the same shape, with squeeze(-1) on one or unsqueeze(-1) on the other.</source>
        <translation>请对其中一个使用 squeeze(-1)，或对另一个使用 unsqueeze(-1)，使两者形状相同。</translation>
    </message>
</context>
<context>
    <name>LossInput</name>
    <message>
        <source>The labels are shifted twice: each is the token after the next, so the model learns to skip one.</source>
        <translation>标签被移位了两次：每个标签都是下下个 token，因此模型学到的是跳过一个。</translation>
    </message>
    <message>
        <source>Shift the labels only once. A Hugging Face model shifts them itself, so give it labels that equal input_ids.</source>
        <translation>请只将标签移位一次。Hugging Face 模型会自行移位，因此传入与 input_ids 相同的 labels 即可。</translation>
    </message>
    <message>
        <source>%1 of the targets lie outside its range: they go from %2 to %3.</source>
        <translation>%1 的目标值超出其范围：它们的取值从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Binary cross-entropy needs targets from 0 to 1.</source>
        <translation>二元交叉熵要求目标值在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>The output of %1 ends in a %2, and so can never reach the targets.</source>
        <translation>%1 的输出最后经过 %2，因此永远达不到目标值。</translation>
    </message>
    <message>
        <source>Map the labels to 0 and 1.</source>
        <translation>请将标签映射为 0 和 1。</translation>
    </message>
    <message>
        <source>Remove that last activation, or scale the targets into its range.</source>
        <translation>请去掉最后这个激活函数，或将目标值缩放到其值域内。</translation>
    </message>
    <message>
        <source>The loss has a minus sign in front of it, so the optimiser maximises the error.</source>
        <translation>损失前面有负号，因此优化器在最大化误差。</translation>
    </message>
    <message>
        <source>Remove the sign: PyTorch&apos;s losses are already meant to be minimised.</source>
        <translation>请去掉负号：PyTorch 的损失本来就是用于最小化的。</translation>
    </message>
    <message>
        <source>The NLL loss gets the raw logits of %1, where it needs log-probabilities.</source>
        <translation>NLL 损失得到的是 %1 的原始 logits，而它需要对数概率。</translation>
    </message>
    <message>
        <source>Use cross-entropy, or apply log_softmax first.</source>
        <translation>请使用交叉熵，或先应用 log_softmax。</translation>
    </message>
    <message>
        <source>Cross-entropy gets a single logit from %1, and a softmax over one class is always 1.</source>
        <translation>交叉熵从 %1 只得到一个 logit，而单个类别的 softmax 恒为 1。</translation>
    </message>
    <message>
        <source>Give the layer an output for each class, or use BCEWithLogitsLoss.</source>
        <translation>请让该层为每个类别各给出一个输出，或使用 BCEWithLogitsLoss。</translation>
    </message>
    <message>
        <source>A ReLU is applied to the logits of %1 before cross-entropy. A class whose logit is negative gets no gradient, and may never be learnt.</source>
        <translation>%1 的 logits 在交叉熵之前经过了 ReLU。logit 为负的类别得不到梯度，可能永远学不会。</translation>
    </message>
    <message>
        <source>Remove the %1, and pass the raw logits to the loss.</source>
        <translation>请去掉 %1，将原始 logits 传给损失函数。</translation>
    </message>
    <message>
        <source>The softmax behind %1 runs over the batch, not over the classes.</source>
        <translation>%1 之后的 softmax 沿批次维度计算，而不是类别维度。</translation>
    </message>
    <message>
        <source>Give the softmax dim=-1.</source>
        <translation>请为 softmax 指定 dim=-1。</translation>
    </message>
    <message>
        <source>The NLL loss gets the probabilities of a %1 behind %2, where it needs their logarithms.</source>
        <translation>NLL 损失得到的是 %2 之后的 %1 输出的概率，而它需要概率的对数。</translation>
    </message>
    <message>
        <source>Use log_softmax there.</source>
        <translation>请在此处使用 log_softmax。</translation>
    </message>
    <message>
        <source>A %1 is applied to the output of %2 before cross-entropy, which applies a softmax itself. That flattens the gradients, and the loss cannot get near 0.</source>
        <translation>%2 的输出在交叉熵之前经过了 %1，而交叉熵本身就会应用 softmax。这会使梯度变得平缓，损失无法接近 0。</translation>
    </message>
    <message>
        <source>A %1 is applied to the output of %2 before BCEWithLogitsLoss, which applies a sigmoid itself. That flattens the gradients, and the loss cannot get near 0.</source>
        <translation>%2 的输出在 BCEWithLogitsLoss 之前经过了 %1，而该损失本身就会应用 sigmoid。这会使梯度变得平缓，损失无法接近 0。</translation>
    </message>
</context>
<context>
    <name>LossNotDecreasing</name>
    <message>
        <source>By step %2, %1 has not fallen: it was %3 at the start, and is %4 now.</source>
        <translation>到第 %2 步，%1 仍未下降：开始时为 %3，现在为 %4。</translation>
    </message>
    <message>
        <source>The optimiser works: a step changes the weights by %1 of their size. So check that the labels go with the inputs.</source>
        <translation>优化器工作正常：每步的权重变化为其大小的 %1。因此请检查标签是否与输入对应。</translation>
    </message>
    <message>
        <source>These logs do not show why. With Record tensors, the hook checks the loop, the loss and the data.</source>
        <translation>从这些日志中看不出原因。开启“记录张量”后，钩子会检查训练循环、损失和数据。</translation>
    </message>
</context>
<context>
    <name>LossRising</name>
    <message>
        <source>Since about step %2, %1 has risen from %3 to %4.</source>
        <translation>大约自第 %2 步起，%1 已从 %3 升至 %4。</translation>
    </message>
    <message>
        <source>Go back to a checkpoint from before that step, with a lower learning rate.</source>
        <translation>请回退到该步之前的检查点，并降低学习率。</translation>
    </message>
</context>
<context>
    <name>LossSpike</name>
    <message>
        <source>From step %2, %1 leapt from about %3 to %4.</source>
        <translation>从第 %2 步起，%1 从约 %3 骤升至 %4。</translation>
    </message>
    <message>
        <source>Look at the batches and the learning rate around that step, and try gradient clipping.</source>
        <translation>请查看该步前后的批次和学习率，并尝试梯度裁剪。</translation>
    </message>
</context>
<context>
    <name>LossZero</name>
    <message>
        <source>%1 has read exactly 0 from the start.</source>
        <translation>%1 从一开始就恰好为 0。</translation>
    </message>
    <message>
        <source>At step %2, %1 dropped from %3 to exactly 0, and has stayed there.</source>
        <translation>在第 %2 步，%1 从 %3 降至恰好为 0，此后一直如此。</translation>
    </message>
    <message>
        <source>Check that the labels are not all masked or cut off, and that the loss is not NaN: Hugging Face&apos;s Trainer logs that as 0.</source>
        <translation>请确认标签没有全部被掩蔽或截断，且损失不是 NaN：Hugging Face 的 Trainer 会将 NaN 记为 0。</translation>
    </message>
    <message>
        <source>It has probably turned NaN, which Hugging Face&apos;s Trainer logs as 0. Look at grad_norm there, and use bfloat16 in place of float16.</source>
        <translation>它很可能已变为 NaN，而 Hugging Face 的 Trainer 会将其记为 0。请查看该处的 grad_norm，并用 bfloat16 代替 float16。</translation>
    </message>
</context>
<context>
    <name>LowGpuUtilization</name>
    <message>
        <source>%1 has been %2 busy on average, and hardly ever above %3.</source>
        <translation>%1 的平均利用率为 %2，且几乎从未超过 %3。</translation>
    </message>
    <message>
        <source>%1 has been %2 busy on average, in bursts of up to %3.</source>
        <translation>%1 的平均利用率为 %2，间歇性地最高达到 %3。</translation>
    </message>
    <message>
        <source>Try larger batches, and profile the run to see what the GPU waits for.</source>
        <translation>请尝试增大批次，并对运行进行性能分析，看看 GPU 在等待什么。</translation>
    </message>
</context>
<context>
    <name>MarshalReader</name>
    <message>
        <source>it is cut off</source>
        <translation>内容被截断</translation>
    </message>
    <message>
        <source>it is not what cProfile writes, at offset %1</source>
        <translation>偏移量 %1 处的内容不符合 cProfile 的格式</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
</context>
<context>
    <name>MlflowFiles</name>
    <message>
        <source>the line is not a time, a value and a step</source>
        <translation>该行不是由时间、数值和步数组成</translation>
    </message>
</context>
<context>
    <name>NanOrigin</name>
    <message>
        <source>At step %1, the batch held NaN before the model had seen it: the input data is at fault.</source>
        <translation>在第 %1 步，批次在进入模型之前就含有 NaN：问题出在输入数据。</translation>
    </message>
    <message>
        <source>At step %1, the batch held an infinity before the model had seen it: the input data is at fault.</source>
        <translation>在第 %1 步，批次在进入模型之前就含有无穷大：问题出在输入数据。</translation>
    </message>
    <message>
        <source>Look for missing values in the data, and for a division by zero where it is normalised.</source>
        <translation>请查找数据中的缺失值，以及归一化时的除零。</translation>
    </message>
    <message>
        <source>At step %1, the targets of the batch held NaN or infinity, while its inputs were finite.</source>
        <translation>在第 %1 步，批次的目标值含有 NaN 或无穷大，而其输入均为有限值。</translation>
    </message>
    <message>
        <source>Drop or mask the samples whose target is missing.</source>
        <translation>请丢弃或掩蔽缺少目标值的样本。</translation>
    </message>
    <message>
        <source>At step %1, the data that reaches %2 already held NaN or infinity. It comes from the batch, or from what is computed from that without gradients.</source>
        <translation>在第 %1 步，进入 %2 的数据已含有 NaN 或无穷大。它来自批次本身，或来自对批次所做的不带梯度的计算。</translation>
    </message>
    <message>
        <source>Look for missing values in the data, and for a logarithm, root or division in front of that layer.</source>
        <translation>请查找数据中的缺失值，以及该层之前的对数、开方或除法运算。</translation>
    </message>
    <message>
        <source>At step %1, %2 was not finite, though the loss before it was.</source>
        <translation>在第 %1 步，%2 不是有限值，而此前的损失是有限值。</translation>
    </message>
    <message>
        <source>Check how it is initialised or loaded.</source>
        <translation>请检查它是如何初始化或加载的。</translation>
    </message>
    <message>
        <source>The last update has spoilt it. Try a lower learning rate or gradient clipping.</source>
        <translation>上一次更新破坏了它。请尝试降低学习率或使用梯度裁剪。</translation>
    </message>
    <message>
        <source>At step %1, the update of %2 by %3 made NaN or infinity from finite %4 gradients.</source>
        <translation>在第 %1 步，%3 更新 %2 时，由有限的 %4 梯度产生了 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>In float16 the optimiser&apos;s eps and its squared gradients round to 0. Keep the weights in float32, and compute under autocast.</source>
        <translation>在 float16 下，优化器的 eps 和梯度平方会舍入为 0。请将权重保持为 float32，并在 autocast 下计算。</translation>
    </message>
    <message>
        <source>Check the optimiser&apos;s settings, above all that eps is above 0.</source>
        <translation>请检查优化器的设置，尤其是 eps 是否大于 0。</translation>
    </message>
    <message>
        <source>Since step %1, the gradient scaler has skipped every step: the float16 gradients overflow at any loss scale.</source>
        <translation>自第 %1 步起，梯度缩放器跳过了每一步：无论损失缩放系数多大，float16 梯度都会溢出。</translation>
    </message>
    <message>
        <source>Use bfloat16, or look for an operation whose gradient is infinite.</source>
        <translation>请使用 bfloat16，或查找梯度为无穷大的运算。</translation>
    </message>
    <message>
        <source>At step %1, the loss turned NaN because all labels of the batch were ignored, so its mean divided by zero.</source>
        <translation>在第 %1 步，损失变为 NaN，因为批次中的所有标签都被忽略，求均值时除以了零。</translation>
    </message>
    <message>
        <source>Skip such batches, and check that truncation or padding has not removed all labels.</source>
        <translation>请跳过这类批次，并确认截断或填充没有去掉所有标签。</translation>
    </message>
    <message>
        <source>At step %1, the softmax behind %2 made the first NaN, since a whole row was masked with minus infinity.</source>
        <translation>在第 %1 步，%2 之后的 softmax 产生了首个 NaN，因为有一整行都被负无穷掩蔽。</translation>
    </message>
    <message>
        <source>Leave each row one position that it may attend to, or mask with a large finite number.</source>
        <translation>请为每一行保留一个可关注的位置，或用一个很大的有限数作掩码。</translation>
    </message>
    <message>
        <source>a negative number</source>
        <translation>负数</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>a number beyond ±1</source>
        <translation>超出 ±1 的数</translation>
    </message>
    <message>
        <source>an empty tensor</source>
        <translation>空张量</translation>
    </message>
    <message>
        <source>a divisor of zero</source>
        <translation>为零的除数</translation>
    </message>
    <message>
        <source>At step %1, the %2 behind %3 made the first NaN or infinity. Its inputs were finite, but it was given %4.</source>
        <translation>在第 %1 步，%3 之后的 %2 产生了首个 NaN 或无穷大。其输入均为有限值，但传入了%4。</translation>
    </message>
    <message>
        <source>Skip the term when its selection is empty.</source>
        <translation>所选内容为空时，请跳过该项。</translation>
    </message>
    <message>
        <source>Compute the loss from the logits, with log_softmax or logsigmoid, or clamp its argument above 0.</source>
        <translation>请用 log_softmax 或 logsigmoid 从 logits 计算损失，或将其参数限制为大于 0。</translation>
    </message>
    <message>
        <source>Clamp its argument, or add a small eps.</source>
        <translation>请限制其参数的范围，或加上一个很小的 eps。</translation>
    </message>
    <message>
        <source>At step %1, float16 overflowed: the %2 at %3 made the first infinity from finite inputs, since fp16 ends at 65504.</source>
        <translation>在第 %1 步，float16 溢出：%3 处的 %2 由有限的输入产生了首个无穷大，因为 fp16 的上限是 65504。</translation>
    </message>
    <message>
        <source>Use bfloat16, or compute that layer in float32.</source>
        <translation>请使用 bfloat16，或用 float32 计算该层。</translation>
    </message>
    <message>
        <source>At step %1, the %2 at %3 overflowed, and made the first NaN or infinity from finite inputs. Values before it had reached %4.</source>
        <translation>在第 %1 步，%3 处的 %2 溢出，由有限的输入产生了首个 NaN 或无穷大。在它之前的值已达到 %4。</translation>
    </message>
    <message>
        <source>Subtract the maximum or clamp before the exp, or use softmax or logsumexp.</source>
        <translation>请在 exp 之前减去最大值或限制范围，或使用 softmax 或 logsumexp。</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping.</source>
        <translation>请尝试降低学习率或梯度裁剪。</translation>
    </message>
    <message>
        <source>At step %1, the loss was finite, but the backward pass made the first NaN or infinity.</source>
        <translation>在第 %1 步，损失为有限值，但反向传播产生了首个 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>At step %1, the model&apos;s output was finite, but the loss function made the first NaN or infinity from it, or from the targets.</source>
        <translation>在第 %1 步，模型的输出为有限值，但损失函数由该输出或目标值产生了首个 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>At step %1, the model made the first NaN or infinity, from a batch that was finite.</source>
        <translation>在第 %1 步，模型由全为有限值的批次产生了首个 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>At step %1, the loss turned NaN or infinite, on a batch that was finite.</source>
        <translation>在第 %1 步，损失变为 NaN 或无穷大，而该批次全为有限值。</translation>
    </message>
    <message>
        <source>Turn on “Catch the first NaN” in the hook config. It waits for the GPU at each step, and so can name the operation and its line.</source>
        <translation>请在钩子配置中开启“捕获首个 NaN”。它会在每步等待 GPU，因此能指出具体的运算及其所在行。</translation>
    </message>
    <message>
        <source>At step %1, the loss was finite, but the backward pass made the first NaN or infinity, in the gradient of %2.</source>
        <translation>在第 %1 步，损失为有限值，但反向传播在 %2 的梯度中产生了首个 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The gradients overflow in float16.</source>
        <translation>梯度在 float16 下溢出。</translation>
    </message>
    <message>
        <source>Use a GradScaler, or bfloat16.</source>
        <translation>请使用 GradScaler 或 bfloat16。</translation>
    </message>
    <message>
        <source>torch.autograd.set_detect_anomaly(True) names the operation.</source>
        <translation>torch.autograd.set_detect_anomaly(True) 可以指出具体的运算。</translation>
    </message>
    <message>
        <source>It comes from the %1 behind that, whose slope is infinite at the edge of its range.</source>
        <translation>它来自其后的 %1，该运算在定义域边界处的斜率为无穷大。</translation>
    </message>
    <message>
        <source>It may come from a %1, whose slope can be infinite.</source>
        <translation>它可能来自 %1，该运算的斜率可能为无穷大。</translation>
    </message>
    <message>
        <source>Add a small eps inside the operation. torch.where around it does not protect its gradient.</source>
        <translation>请在运算内部加上一个很小的 eps。在外层套用 torch.where 并不能保护其梯度。</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>multiplication</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>division</source>
        <translation>除法</translation>
    </message>
    <message>
        <source>conversion</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>norm</source>
        <translation>范数</translation>
    </message>
</context>
<context>
    <name>NoOptimizerStep</name>
    <message>
        <source>The optimiser never steps: after %1 backward passes, no weight has changed.</source>
        <translation>优化器从未执行更新：经过 %1 次反向传播，没有任何权重发生变化。</translation>
    </message>
    <message>
        <source>Call optimizer.step() after backward().</source>
        <translation>请在 backward() 之后调用 optimizer.step()。</translation>
    </message>
    <message>
        <source>Since step %1, the gradients have been cleared before the optimiser could use them, so no weight changes.</source>
        <translation>自第 %1 步起，梯度在优化器使用之前就被清零，因此权重没有任何变化。</translation>
    </message>
    <message>
        <source>Since step %1, the optimiser has stepped without gradients, so no weight changes: there is no backward pass.</source>
        <translation>自第 %1 步起，优化器在没有梯度的情况下执行更新，因此权重没有任何变化：缺少反向传播。</translation>
    </message>
    <message>
        <source>zero_grad() stands between backward() and step(). Move it in front of backward().</source>
        <translation>zero_grad() 位于 backward() 和 step() 之间。请将它移到 backward() 之前。</translation>
    </message>
    <message>
        <source>Call loss.backward() before optimizer.step().</source>
        <translation>请在 optimizer.step() 之前调用 loss.backward()。</translation>
    </message>
</context>
<context>
    <name>NonFinite</name>
    <message>
        <source>At step %2, %1 was %3, and then finite again.</source>
        <translation>在第 %2 步，%1 为 %3，随后恢复为有限值。</translation>
    </message>
    <message>
        <source>Since step %2, %1 has been %3.</source>
        <translation>自第 %2 步起，%1 一直为 %3。</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>Look for an empty batch or class, or a division that can meet zero.</source>
        <translation>请查找空的批次或类别，或除数可能为零的除法。</translation>
    </message>
    <message>
        <source>At step %2, %1 was the first to turn %3.</source>
        <translation>在第 %2 步，%1 最先变为 %3。</translation>
    </message>
    <message>
        <source>At step %2, %1 turned %3.</source>
        <translation>在第 %2 步，%1 变为 %3。</translation>
    </message>
    <message>
        <source>At step %2, %1 turned %3, and the first saved tensor to follow was %4, at step %5.</source>
        <translation>在第 %2 步，%1 变为 %3；已保存的张量中最先随之异常的是 %4，在第 %5 步。</translation>
    </message>
    <message>
        <source>Check the data and the layer before it.</source>
        <translation>请检查数据及其前一层。</translation>
    </message>
    <message>
        <source>Check the data, and look for a logarithm, root or division that can meet zero.</source>
        <translation>请检查数据，并查找可能遇到零的对数、开方或除法运算。</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping, and look for a logarithm, root or division that can meet zero.</source>
        <translation>请尝试降低学习率或梯度裁剪，并查找可能遇到零的对数、开方或除法运算。</translation>
    </message>
    <message>
        <source>“Catch the first NaN” in the hook config names the very layer.</source>
        <translation>钩子配置中的“捕获首个 NaN”可以指出具体是哪一层。</translation>
    </message>
    <message>
        <source>With Record tensors, the hook names the operation that makes it.</source>
        <translation>开启“记录张量”后，钩子会指出产生它的运算。</translation>
    </message>
</context>
<context>
    <name>NotOptimized</name>
    <message>
        <source>That holds for %1 of the %2 trainable tensors in use.</source>
        <translation>在用的 %2 个可训练张量中有 %1 个如此。</translation>
    </message>
    <message>
        <source>A %1 layer is called, but its parameters are in no optimiser, since it is not registered as a part of the model.</source>
        <translation>某个 %1 层被调用了，但它未注册为模型的一部分，因此其参数不在任何优化器中。</translation>
    </message>
    <message>
        <source>Keep layers in an nn.ModuleList, not in a plain list, and make them in __init__.</source>
        <translation>请将各层放在 nn.ModuleList 而不是普通列表中，并在 __init__ 中创建它们。</translation>
    </message>
    <message>
        <source>%1 gets gradients, but is in no optimiser that steps, so it has not changed since step %2.</source>
        <translation>%1 得到了梯度，但不在任何执行更新的优化器中，因此自第 %2 步起一直没有变化。</translation>
    </message>
    <message>
        <source>An optimiser holds it. Call step() on that one too.</source>
        <translation>有一个优化器包含它。请对该优化器也调用 step()。</translation>
    </message>
    <message>
        <source>Make the optimiser from all parameters, after the last change to the model. If this one is meant to be frozen, set requires_grad to False.</source>
        <translation>请在最后一次修改模型之后，用全部参数创建优化器。如果本意是冻结此参数，请将 requires_grad 设为 False。</translation>
    </message>
</context>
<context>
    <name>NotedHparams</name>
    <message>
        <source>it needs a newer Stepwatch</source>
        <translation>需要更新版本的 Stepwatch</translation>
    </message>
    <message>
        <source>the line is not a note of hyperparameters</source>
        <translation>该行不是超参数记录</translation>
    </message>
</context>
<context>
    <name>OptimizerStateLost</name>
    <message>
        <source>Since step %1, the %2 optimiser has been made anew again and again, and loses its state each time.</source>
        <translation>自第 %1 步起，%2 优化器被反复重新创建，每次都会丢失状态。</translation>
    </message>
    <message>
        <source>Make it once, outside the loop. To change the rate, use a scheduler.</source>
        <translation>请只在循环外创建一次。如需改变学习率，请使用调度器。</translation>
    </message>
    <message>
        <source>The optimiser state was lost on resume: at step %1, the weights came from a checkpoint, but %2 started with an empty state.</source>
        <translation>恢复训练时优化器状态丢失：在第 %1 步，权重来自检查点，但 %2 从空状态开始。</translation>
    </message>
    <message>
        <source>The optimiser state was lost: at step %1, the training resumed from its weights with a new %2, whose state is empty.</source>
        <translation>优化器状态丢失：在第 %1 步，训练从其权重恢复，但使用了状态为空的新 %2。</translation>
    </message>
    <message>
        <source>The checkpoint holds that state. Pass it to optimizer.load_state_dict().</source>
        <translation>检查点中含有该状态。请将它传给 optimizer.load_state_dict()。</translation>
    </message>
    <message>
        <source>Save optimizer.state_dict() with the weights, and restore it with optimizer.load_state_dict().</source>
        <translation>请将 optimizer.state_dict() 与权重一起保存，并用 optimizer.load_state_dict() 恢复。</translation>
    </message>
</context>
<context>
    <name>Overfit</name>
    <message>
        <source>From about step %2, %1 has moved away from the training loss: it is %3 against %4, and the gap has grown from %5.</source>
        <translation>大约从第 %2 步起，%1 逐渐偏离训练损失：目前为 %3，而训练损失为 %4，差距比原先的 %5 更大了。</translation>
    </message>
    <message>
        <source>Try more data or augmentation, weight decay, dropout or a smaller model.</source>
        <translation>请尝试增加数据或数据增强、权重衰减、dropout 或更小的模型。</translation>
    </message>
</context>
<context>
    <name>Overtraining</name>
    <message>
        <source>%1 was at its best around step %2, with %3, and has risen to %4 since.</source>
        <translation>%1 在第 %2 步左右达到最佳值 %3，此后已升至 %4。</translation>
    </message>
    <message>
        <source>Keep a checkpoint from around that step, and stop earlier next time.</source>
        <translation>请保留该步附近的检查点，下次提早停止。</translation>
    </message>
</context>
<context>
    <name>PoorInitialization</name>
    <message>
        <source>Turn on the “weights” collection in the hook config from step 0, without reductions.</source>
        <translation>请在钩子配置中从第 0 步起开启“weights”集合，且不使用归约。</translation>
    </message>
    <message>
        <source>Start from random weights, such as those of Kaiming or Xavier initialisation.</source>
        <translation>请从随机权重开始，例如使用 Kaiming 或 Xavier 初始化。</translation>
    </message>
    <message>
        <source>Scale the weights by each layer&apos;s inputs, as Kaiming or Xavier initialisation does.</source>
        <translation>请像 Kaiming 或 Xavier 初始化那样，按每层的输入数缩放权重。</translation>
    </message>
    <message>
        <source>The initialisation is constant: at step %2, all weights of %1 are about %3, so its units cannot learn to differ.</source>
        <translation>初始化为常数：在第 %2 步，%1 的所有权重都约为 %3，因此各神经元无法学出差异。</translation>
    </message>
    <message>
        <source>The initialisation is far off: at step %2, the weights of %1 have a deviation of %3, which multiplies a signal by about %4.</source>
        <translation>初始化严重失当：在第 %2 步，%1 的权重标准差为 %3，会使信号变为原来的约 %4 倍。</translation>
    </message>
</context>
<context>
    <name>PrCurvePane</name>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>No example reaches any threshold.</source>
        <translation>没有样本达到任何阈值。</translation>
    </message>
    <message>
        <source>Average precision %1</source>
        <translation>平均精确率 %1</translation>
    </message>
    <message>
        <source>Threshold %1
Precision %2, recall %3
TP %4, FP %5
TN %6, FN %7</source>
        <translation>阈值 %1
精确率 %2，召回率 %3
TP %4，FP %5
TN %6，FN %7</translation>
    </message>
</context>
<context>
    <name>PrintedLogDecoder</name>
    <message>
        <source>a pattern takes too long on this line, so the rest of the file is not read</source>
        <translation>某个匹配模式在此行耗时过长，因此不再读取文件的其余部分</translation>
    </message>
    <message>
        <source>no metric was recognised in its lines</source>
        <translation>其各行中未识别出指标</translation>
    </message>
</context>
<context>
    <name>RanksDiverge</name>
    <message>
        <source>The weights of the ranks drift apart: since step %1, %2 has differed between rank %3 and rank %4. They train different models.</source>
        <translation>各 rank 的权重逐渐偏离：自第 %1 步起，%2 在 rank %3 和 rank %4 之间不一致。它们训练的是不同的模型。</translation>
    </message>
    <message>
        <source>They began with different weights. Wrap the model in DistributedDataParallel, which copies them and averages the gradients.</source>
        <translation>它们的初始权重不同。请用 DistributedDataParallel 包装模型，它会复制权重并对梯度求平均。</translation>
    </message>
    <message>
        <source>Their gradients are not averaged. Call the DistributedDataParallel wrapper, not model.module, and leave no_sync() before each step.</source>
        <translation>它们的梯度没有求平均。请调用 DistributedDataParallel 包装器而不是 model.module，并在每次更新前退出 no_sync()。</translation>
    </message>
    <message>
        <source>Rank %1 and rank %2 get the same batch at every step that was checked, so the further ranks add nothing.</source>
        <translation>在检查过的每一步，rank %1 和 rank %2 都得到相同的批次，因此多出的 rank 毫无贡献。</translation>
    </message>
    <message>
        <source>Give the DataLoader a DistributedSampler, or each rank its own seed for the data.</source>
        <translation>请为 DataLoader 指定 DistributedSampler，或让每个 rank 使用各自的数据随机种子。</translation>
    </message>
</context>
<context>
    <name>RepeatedBatch</name>
    <message>
        <source>The model gets the same batch again and again: from step %1 to step %2, every step that was checked had the same %3 samples.</source>
        <translation>模型反复得到同一个批次：从第 %1 步到第 %2 步，检查过的每一步都是相同的 %3 个样本。</translation>
    </message>
    <message>
        <source>Look for next(iter(loader)), a seed that is set inside the loop, or an index that never moves on.</source>
        <translation>请查找 next(iter(loader))、在循环内设置的随机种子，或从不递增的索引。</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Launch the run on a GPU from Stepwatch, or put a log of nvidia-smi beside its logs.</source>
        <translation>请从 Stepwatch 在 GPU 上启动运行，或将 nvidia-smi 的日志放在该运行的日志旁。</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>%2 的 GPU %1</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Turn on the “%1” collection in the hook config, without reductions.</source>
        <translation>请在钩子配置中开启“%1”集合，且不使用归约。</translation>
    </message>
    <message>
        <source>Turn on the “%1” collection in the hook config.</source>
        <translation>请在钩子配置中开启“%1”集合。</translation>
    </message>
    <message>
        <source>Add a collection with the pattern “_(in|out)put_” to the hook config, without reductions.</source>
        <translation>请在钩子配置中添加匹配模式为“_(in|out)put_”的集合，且不使用归约。</translation>
    </message>
    <message>
        <source>Turn on the “losses” collection, or log a metric with “loss” in its name.</source>
        <translation>请开启“losses”集合，或记录名称中含“loss”的指标。</translation>
    </message>
    <message>
        <source>Save the “losses” collection in TRAIN and EVAL, or log two metrics such as train/loss and val/loss.</source>
        <translation>请在 TRAIN 和 EVAL 模式下保存“losses”集合，或记录 train/loss 和 val/loss 这样的两个指标。</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The hook&apos;s checks need a newer Stepwatch.</source>
        <translation>钩子的检查需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>Launch the PyTorch script with Record tensors.</source>
        <translation>请开启“记录张量”后启动 PyTorch 脚本。</translation>
    </message>
    <message>
        <source>.</source>
        <comment>The decimal separator</comment>
        <translation>.</translation>
    </message>
</context>
<context>
    <name>RunFailed</name>
    <message>
        <source>Just before, the job&apos;s own memory had reached %1 MiB, on a host with %2 MiB.</source>
        <translation>就在此前，作业自身占用的内存已达 %1 MiB，而主机共有 %2 MiB。</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Failed (exit %1)</source>
        <translation>失败（退出码 %1）</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
</context>
<context>
    <name>SacredMetrics</name>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the file is not a JSON object</source>
        <translation>文件不是 JSON 对象</translation>
    </message>
</context>
<context>
    <name>SaturatedActivation</name>
    <message>
        <source>Since step %2, more than %3 of the values of %1 have been at the ends of its range; now %4 are.</source>
        <translation>自第 %2 步起，%1 中超过 %3 的值处于其取值范围的两端，目前为 %4。</translation>
    </message>
    <message>
        <source>Normalise the inputs, start from smaller weights, or use ReLU or GELU.</source>
        <translation>请对输入做归一化、使用更小的初始权重，或改用 ReLU 或 GELU。</translation>
    </message>
    <message>
        <source>Since step %1, the tanh or sigmoid behind %2 has been saturated: now %3 of its values lie where it is flat.</source>
        <translation>自第 %1 步起，%2 之后的 tanh 或 sigmoid 已饱和：现在有 %3 的值落在平坦区。</translation>
    </message>
    <message>
        <source>Start that layer from smaller weights and biases, or normalise its input.</source>
        <translation>请用更小的权重和偏置初始化该层，或对其输入做归一化。</translation>
    </message>
</context>
<context>
    <name>SlowStartup</name>
    <message>
        <source>Launch the run from Stepwatch, which records when it began.</source>
        <translation>请从 Stepwatch 启动运行，以便记录其开始时间。</translation>
    </message>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>请开启“记录张量”，或为运行提供性能分析器配置。</translation>
    </message>
    <message>
        <source>The first step came %1 min after the job began.</source>
        <translation>作业开始 %1 分钟后才到达第一步。</translation>
    </message>
    <message>
        <source>Look at the Console for downloads, the preparation of data or compilation, and cache what they make.</source>
        <translation>请在“控制台”中查看是否有下载、数据准备或编译，并缓存其结果。</translation>
    </message>
</context>
<context>
    <name>Stalled</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>The run is still going, but has logged nothing for %1, since step %2.</source>
        <translation>运行仍在进行，但自第 %2 步起已有 %1没有记录任何内容。</translation>
    </message>
    <message>
        <source>Look at the Console and the System view for a worker that waits for the others, for data or for a disk.</source>
        <translation>请在“控制台”和“系统”视图中查看是否有工作进程在等待其他进程、数据或磁盘。</translation>
    </message>
</context>
<context>
    <name>StepOutlier</name>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>请开启“记录张量”，或为运行提供性能分析器配置。</translation>
    </message>
    <message>
        <source>%1 slow steps have cost %2 of the time; step %3 took %4 s, where %5 s is usual.</source>
        <translation>%1 个慢步占用了 %2 的时间；第 %3 步耗时 %4 秒，而通常为 %5 秒。</translation>
    </message>
    <message>
        <source>Look for what happens at those steps: checkpoints, logging, the start of an epoch or a new compilation.</source>
        <translation>请查看这些步发生了什么：保存检查点、记录日志、新一轮（epoch）开始或重新编译。</translation>
    </message>
    <message>
        <source>The host is busy: the training waited %1 s for a free core.</source>
        <translation>主机繁忙：训练等待空闲核心用了 %1 秒。</translation>
    </message>
    <message>
        <source>The training itself is not at fault. Run less beside it, or give it fewer threads and workers.</source>
        <translation>问题不在训练本身。请减少同时运行的其他任务，或减少训练的线程和工作进程。</translation>
    </message>
</context>
<context>
    <name>Stepwatch</name>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>%1 秒前</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 小时前</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>%1 天前</translation>
    </message>
    <message>
        <source>The config that is attached to the run overrides %1.</source>
        <translation>附加到此运行的配置会覆盖 %1。</translation>
    </message>
    <message>
        <source>Without this flag, PerfZero fetches %1 and logs gcloud in with it.</source>
        <translation>没有此选项时，PerfZero 会获取 %1 并用它登录 gcloud。</translation>
    </message>
    <message>
        <source>Pass it empty</source>
        <translation>传入空值</translation>
    </message>
    <message>
        <source>The benchmark&apos;s flags are added to this command, which does not seem to start benchmark.py.</source>
        <translation>基准测试的选项会添加到此命令，但它似乎并不启动 benchmark.py。</translation>
    </message>
    <message>
        <source>The Benchmark page overrides %1.</source>
        <translation>“基准测试”页会覆盖 %1。</translation>
    </message>
    <message>
        <source>Creates the paid Cloud TPU “%1”, and deletes it afterwards.</source>
        <translation>创建付费的 Cloud TPU“%1”，用完后删除。</translation>
    </message>
    <message>
        <source>Uses the Cloud TPU “%1”.</source>
        <translation>使用 Cloud TPU“%1”。</translation>
    </message>
    <message>
        <source>Runs no method.</source>
        <translation>不运行任何方法。</translation>
    </message>
    <message numerus="yes">
        <source>Runs %n trial(s) of %1.</source>
        <translation>
            <numerusform>对 %1 进行 %n 次试验。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clones %1 into site-packages/%2.</source>
        <translation>将 %1 克隆到 site-packages/%2。</translation>
    </message>
    <message>
        <source>Downloads %1 to %2, unless that exists.</source>
        <translation>将 %1 下载到 %2，已存在则跳过。</translation>
    </message>
    <message>
        <source>Profiles each method from second %1 on.</source>
        <translation>从第 %1 秒起对每个方法进行性能分析。</translation>
    </message>
    <message>
        <source>Profiles each method from second %1 to %2.</source>
        <translation>从第 %1 秒到第 %2 秒对每个方法进行性能分析。</translation>
    </message>
    <message>
        <source>Stay out of the cloud</source>
        <translation>不使用云服务</translation>
    </message>
    <message>
        <source>No login, no upload and no TPU.</source>
        <translation>不登录、不上传，也不使用 TPU。</translation>
    </message>
    <message>
        <source>Measure the noise</source>
        <translation>测量噪声</translation>
    </message>
    <message>
        <source>Five trials of the same code, with no profiler to disturb them.</source>
        <translation>对同一份代码进行五次试验，不受性能分析器干扰。</translation>
    </message>
    <message>
        <source>Profile after the warm-up</source>
        <translation>预热后分析性能</translation>
    </message>
    <message>
        <source>One trial, profiled from second 30 to 40.</source>
        <translation>一次试验，在第 30 到 40 秒进行性能分析。</translation>
    </message>
    <message>
        <source>No summary</source>
        <translation>无摘要</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Raised an exception</source>
        <translation>抛出异常</translation>
    </message>
    <message>
        <source>Missed a bound</source>
        <translation>超出界限</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>Some data has not been fetched from %1 yet.</source>
        <translation>部分数据尚未从 %1 获取。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>“%1” compares nothing. Add &lt; or &gt; and a limit.</source>
        <translation>“%1”没有进行比较。请加上 &lt; 或 &gt; 以及一个阈值。</translation>
    </message>
    <message>
        <source>the text is not %1</source>
        <translation>文本不是 %1 编码</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large for a config: over %2 MB.</source>
        <translation>%1 作为配置文件过大：超过 %2 MB。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Benchmark config</source>
        <translation>基准测试配置</translation>
    </message>
    <message>
        <source>The trainer itself would refuse the byte-order mark at the start of this file.</source>
        <translation>训练器本身不接受此文件开头的字节顺序标记（BOM）。</translation>
    </message>
    <message>
        <source>The trainer itself reads only UTF-8, and this file is %1.</source>
        <translation>训练器本身只能读取 UTF-8，而此文件是 %1。</translation>
    </message>
    <message>
        <source>Use plain UTF-8</source>
        <translation>改用无 BOM 的 UTF-8</translation>
    </message>
    <message>
        <source>Hook config</source>
        <translation>钩子配置</translation>
    </message>
    <message>
        <source>TensorBoard output config</source>
        <translation>TensorBoard 输出配置</translation>
    </message>
    <message>
        <source>Checkpoint config</source>
        <translation>检查点配置</translation>
    </message>
    <message>
        <source>Resource config</source>
        <translation>资源配置</translation>
    </message>
    <message>
        <source>Machine config</source>
        <translation>机器配置</translation>
    </message>
    <message>
        <source>Profiler config</source>
        <translation>性能分析器配置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>%1 became shorter while it was read.</source>
        <translation>%1 在读取过程中变短了。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Not copied, since they may hold secrets: %1. Name those that the job needs in copy_also.</source>
        <translation>以下内容可能含有机密，未复制：%1。作业需要的请写入 copy_also。</translation>
    </message>
    <message>
        <source>Left as they are, since they were changed on the host: %1. The job uses the host&apos;s.</source>
        <translation>以下文件在主机上有改动，保持原样：%1。作业将使用主机上的版本。</translation>
    </message>
    <message>
        <source>Files on the host that were deleted or replaced here have been moved to %1.</source>
        <translation>本地已删除或替换的文件，其主机上的版本已移到 %1。</translation>
    </message>
    <message>
        <source>Cannot start a process: %1</source>
        <translation>无法启动进程：%1</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>过热</translation>
    </message>
    <message>
        <source>card</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>I/O wait</source>
        <translation>I/O 等待</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>received</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>CPU utilisation</source>
        <translation>CPU 利用率</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>used by the run</source>
        <translation>此运行使用</translation>
    </message>
    <message>
        <source>shared with others</source>
        <translation>与其他作业共用</translation>
    </message>
    <message>
        <source>used by others</source>
        <translation>其他作业使用</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>its times taken as %1</source>
        <translation>其时间按 %1 解读</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>%2 的 GPU %1</translation>
    </message>
    <message>
        <source>It happened twice.</source>
        <translation>共发生两次。</translation>
    </message>
    <message>
        <source>It happened %1 times.</source>
        <translation>共发生 %1 次。</translation>
    </message>
    <message>
        <source>It shows in %1 too.</source>
        <translation>%1 中也出现此情况。</translation>
    </message>
    <message>
        <source>its compression is damaged</source>
        <translation>其压缩数据已损坏</translation>
    </message>
    <message>
        <source>the reading was stopped</source>
        <translation>读取已停止</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 does not say whether the benchmark succeeded.</source>
        <translation>%1 未说明基准测试是否成功。</translation>
    </message>
    <message>
        <source>Expected %1, not %2.</source>
        <translation>应为 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>A program cannot be given a NUL character.</source>
        <translation>不能向程序传递 NUL 字符。</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>带双引号的文本</translation>
    </message>
    <message>
        <source>a list of words such as [&quot;python3&quot;, &quot;train.py&quot;]</source>
        <translation>字符串列表，如 [&quot;python3&quot;, &quot;train.py&quot;]</translation>
    </message>
    <message>
        <source>an object such as {&quot;SEED&quot;: &quot;1&quot;}</source>
        <translation>对象，如 {&quot;SEED&quot;: &quot;1&quot;}</translation>
    </message>
    <message>
        <source>%1 cannot name a variable: use letters, digits and _, and no digit first.</source>
        <translation>%1 不能用作变量名：请使用字母、数字和 _，且不能以数字开头。</translation>
    </message>
    <message>
        <source>An item is empty. Remove the spare comma.</source>
        <translation>有一项为空。请删除多余的逗号。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 不是 %2 之一。</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>无法识别 %1。</translation>
    </message>
    <message>
        <source>An empty pattern matches every name.</source>
        <translation>空的匹配模式会匹配所有名称。</translation>
    </message>
    <message>
        <source>“%1” is not a valid pattern: %2.</source>
        <translation>“%1”不是有效的匹配模式：%2。</translation>
    </message>
    <message>
        <source>one string with commas between its items</source>
        <translation>以逗号分隔各项的单个字符串</translation>
    </message>
    <message>
        <source>A comma always starts a new pattern, even inside brackets.</source>
        <translation>逗号总是表示开始新的匹配模式，即使在括号内也是如此。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>true or false without quotes</source>
        <translation>不带引号的 true 或 false</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>The trainer does not expand ~, and would use a folder of that name.</source>
        <translation>训练器不会展开 ~，而会使用以此为名的文件夹。</translation>
    </message>
    <message>
        <source>Write it out</source>
        <translation>写出完整路径</translation>
    </message>
    <message>
        <source>The key %1 has no effect here.</source>
        <translation>键 %1 在此处不起作用。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Python hook (MIT)</source>
        <translation>Python 钩子（MIT）</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. The German and Chinese texts are machine-translated.</source>
        <translation>本软件是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本，不提供任何担保。德文和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>About Stepwatch</source>
        <translation>关于 Stepwatch</translation>
    </message>
    <message>
        <source>Running on Qt %1</source>
        <translation>运行于 Qt %1</translation>
    </message>
    <message>
        <source>Stepwatch&apos;s log</source>
        <translation>Stepwatch 的日志</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Copy &amp;path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>it has %1 edges for %2 buckets</source>
        <translation>它有 %2 个分桶，却有 %1 个边界</translation>
    </message>
    <message>
        <source>it is not a table of edges and counts</source>
        <translation>它不是由边界和计数组成的表</translation>
    </message>
    <message>
        <source>%1 has no effect without reductions beside it.</source>
        <translation>未同时设置归约时，%1 不起作用。</translation>
    </message>
    <message>
        <source>Add an empty list of them</source>
        <translation>添加空的归约列表</translation>
    </message>
    <message>
        <source>An empty list of reductions saves nothing at all.</source>
        <translation>归约列表为空时，不会保存任何内容。</translation>
    </message>
    <message>
        <source>Anything but &quot;all&quot; saves only the first worker.</source>
        <translation>除 &quot;all&quot; 以外的任何值都只保存第一个工作进程的数据。</translation>
    </message>
    <message>
        <source>A negative interval acts like a positive one.</source>
        <translation>负的间隔与正的间隔效果相同。</translation>
    </message>
    <message>
        <source>This turns the export on, although %1 is false.</source>
        <translation>此项会开启导出，即使 %1 为 false。</translation>
    </message>
    <message>
        <source>“%1” is not built in for %2, so it needs a pattern.</source>
        <translation>“%1”不是 %2 的内置集合，因此需要匹配模式。</translation>
    </message>
    <message>
        <source>It is built in for %1.</source>
        <translation>它是 %1 的内置集合。</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>集合需要名称。</translation>
    </message>
    <message>
        <source>“%1” holds scalars, which are never reduced.</source>
        <translation>“%1”包含的是标量，不会进行归约。</translation>
    </message>
    <message>
        <source>Gradients are never saved in %1 mode.</source>
        <translation>%1 模式下从不保存梯度。</translation>
    </message>
    <message>
        <source>“%1” is listed more than once. Only its last schedule counts.</source>
        <translation>“%1”被多次列出。只有最后一个保存计划生效。</translation>
    </message>
    <message>
        <source>An interval of 0 divides by zero at the first step.</source>
        <translation>间隔为 0 会在第一步导致除零错误。</translation>
    </message>
    <message>
        <source>An interval of 0 divides by zero if the script runs in %1 mode.</source>
        <translation>若脚本在 %1 模式下运行，间隔为 0 会导致除零错误。</translation>
    </message>
    <message>
        <source>Save every step</source>
        <translation>每步都保存</translation>
    </message>
    <message>
        <source>No step is saved: no multiple of the interval lies between start_step and end_step.</source>
        <translation>不会保存任何步：start_step 和 end_step 之间没有间隔的倍数。</translation>
    </message>
    <message>
        <source>Step %1 is not a multiple of the interval, and start_step does not shift the multiples.</source>
        <translation>第 %1 步不是间隔的倍数，而 start_step 不会使倍数发生偏移。</translation>
    </message>
    <message>
        <source>These add to the default interval of %1, rather than replacing it.</source>
        <translation>这些步是在默认间隔 %1 之外额外保存的，并不会取代它。</translation>
    </message>
    <message>
        <source>Save these alone</source>
        <translation>仅保存这些步</translation>
    </message>
    <message>
        <source>smdebug crashes on integer inputs, such as labels, when it takes their %1.</source>
        <translation>smdebug 对整数输入（如标签）计算 %1 时会崩溃。</translation>
    </message>
    <message>
        <source>Take only their range</source>
        <translation>仅计算其范围</translation>
    </message>
    <message>
        <source>A hook config is a JSON object in { }.</source>
        <translation>钩子配置应是用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>Only SageMaker reads %1; smdebug itself ignores it.</source>
        <translation>只有 SageMaker 会读取 %1；smdebug 本身会忽略它。</translation>
    </message>
    <message>
        <source>%1 holds a trial that has ended, and smdebug refuses to write there. Choose another folder.</source>
        <translation>%1 中有已结束的试验，smdebug 拒绝写入。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>A run that is going on, or was killed, has left claim.smd in %1. While it is there, no tensors are saved.</source>
        <translation>某个正在进行或被强制终止的运行在 %1 中留下了 claim.smd。只要该文件存在，就不会保存张量。</translation>
    </message>
    <message>
        <source>Use the run&apos;s folder</source>
        <translation>使用运行的文件夹</translation>
    </message>
    <message>
        <source>Losses only</source>
        <translation>仅损失</translation>
    </message>
    <message>
        <source>The loss at every tenth step, and nothing else.</source>
        <translation>每十步保存一次损失，不保存其他内容。</translation>
    </message>
    <message>
        <source>Find vanishing gradients</source>
        <translation>查找梯度消失</translation>
    </message>
    <message>
        <source>The size of every gradient and weight each 50 steps, as a few numbers per layer.</source>
        <translation>每 50 步保存所有梯度和权重的大小，每层只有几个数值。</translation>
    </message>
    <message>
        <source>Cheap reductions of everything</source>
        <translation>对所有张量做低开销归约</translation>
    </message>
    <message>
        <source>Each 100 steps, the range of every tensor, and the mean and spread of parameters and gradients.</source>
        <translation>每 100 步保存所有张量的范围，以及参数和梯度的均值与离散度。</translation>
    </message>
    <message>
        <source>Histograms of weights and gradients</source>
        <translation>权重和梯度的直方图</translation>
    </message>
    <message>
        <source>Whole tensors each 500 steps. Every save is about twice the size of the model.</source>
        <translation>每 500 步保存完整张量。每次保存约为模型大小的两倍。</translation>
    </message>
    <message>
        <source>Everything in the first five steps</source>
        <translation>前五步的全部内容</translation>
    </message>
    <message>
        <source>Every tensor, whole, to see where an early NaN begins.</source>
        <translation>完整保存所有张量，以查明早期的 NaN 从何处开始。</translation>
    </message>
    <message>
        <source>Its notes need a newer Stepwatch.</source>
        <translation>其提示信息需要更新的 Stepwatch。</translation>
    </message>
    <message>
        <source>Training steps %1</source>
        <translation>训练步 %1</translation>
    </message>
    <message>
        <source>Evaluation steps %1</source>
        <translation>评估步 %1</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>从不保存</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Whole tensors</source>
        <translation>完整张量</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Whole tensors, and %1</source>
        <translation>完整张量，以及 %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Not set anywhere, so the default applies.</source>
        <translation>未在任何地方设置，因此使用默认值。</translation>
    </message>
    <message>
        <source>%1 is null, which means the default and stops the inheritance.</source>
        <translation>%1 为 null，表示使用默认值且不再继承。</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>Inherited from %1 under All collections.</source>
        <translation>继承自“所有集合”下的 %1。</translation>
    </message>
    <message>
        <source>all modes</source>
        <translation>所有模式</translation>
    </message>
    <message>
        <source>Inherited from the row for all modes.</source>
        <translation>继承自“所有模式”一行。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stepwatch.</source>
        <translation>%1 由更新版本的 Stepwatch 写入。</translation>
    </message>
    <message>
        <source>%1 needs &quot;version&quot;: %2.</source>
        <translation>%1 需要 &quot;version&quot;: %2。</translation>
    </message>
    <message>
        <source>%1: &quot;hosts&quot; must be an object with a key for each host.</source>
        <translation>%1：&quot;hosts&quot; 必须是对象，每台主机对应一个键。</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>nvidia-smi gave no answer.</source>
        <translation>nvidia-smi 没有响应。</translation>
    </message>
    <message>
        <source>load unknown</source>
        <translation>负载未知</translation>
    </message>
    <message>
        <source>%1 % busy</source>
        <translation>利用率 %1 %</translation>
    </message>
    <message>
        <source>None found: there is neither nvidia-smi nor amd-smi.</source>
        <translation>未找到：既没有 nvidia-smi，也没有 amd-smi。</translation>
    </message>
    <message>
        <source>It has a TPU.</source>
        <translation>该主机有 TPU。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 nodes idle, up to %n GPU(s) a node, time limit %4</source>
        <translation>
            <numerusform>%1：%3 个节点中有 %2 个空闲，每节点最多 %n 个 GPU，时间限制 %4</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>It has no partitions.</source>
        <translation>没有分区。</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Not found. Set-up lines can put it on the PATH.</source>
        <translation>未找到。可通过初始化命令将其加入 PATH。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>%1 free for %2</source>
        <translation>%2 的可用空间为 %1</translation>
    </message>
    <message>
        <source>You may not write to %1.</source>
        <translation>你无权写入 %1。</translation>
    </message>
    <message>
        <source>The set-up lines for %1 ended with status %2. %3</source>
        <translation>%1 的初始化命令以状态码 %2 结束。%3</translation>
    </message>
    <message>
        <source>The runs folder starts with $%1, which is not set on %2. Export it in the set-up lines.</source>
        <translation>运行文件夹以 $%1 开头，但 %2 上未设置该变量。请在初始化命令中导出它。</translation>
    </message>
    <message>
        <source>GPU %1 is in MIG mode and lists no slices.</source>
        <translation>GPU %1 处于 MIG 模式，但未列出任何实例。</translation>
    </message>
    <message>
        <source>memory unknown</source>
        <translation>显存未知</translation>
    </message>
    <message>
        <source>%1 of its card&apos;s %2 MiB used</source>
        <translation>所在显卡的 %2 MiB 已用 %1</translation>
    </message>
    <message>
        <source>%1 of %2 MiB used</source>
        <translation>已用 %1 / %2 MiB</translation>
    </message>
    <message>
        <source>%1: in use</source>
        <translation>%1：使用中</translation>
    </message>
    <message>
        <source>%1: free</source>
        <translation>%1：空闲</translation>
    </message>
    <message>
        <source>Cannot write the run&apos;s folder on %1: %2</source>
        <translation>无法在 %1 上写入运行的文件夹：%2</translation>
    </message>
    <message>
        <source>Cannot create a temporary file: %1</source>
        <translation>无法创建临时文件：%1</translation>
    </message>
    <message>
        <source>this is not a JSON object</source>
        <translation>这不是 JSON 对象</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>文本意外结束</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>JSON 不允许注释</translation>
    </message>
    <message>
        <source>JSON does not allow a comma before %1</source>
        <translation>JSON 不允许在 %1 前加逗号</translation>
    </message>
    <message>
        <source>this is a Markdown fence, which is not part of the file</source>
        <translation>这是 Markdown 代码块标记，不属于文件内容</translation>
    </message>
    <message>
        <source>this is a no-break space, not a plain one</source>
        <translation>这是不换行空格，而非普通空格</translation>
    </message>
    <message>
        <source>text needs double quotes, and the only bare words are true, false and null</source>
        <translation>文本需要加双引号，只有 true、false 和 null 可以不加</translation>
    </message>
    <message>
        <source>text needs straight double quotes</source>
        <translation>文本需要使用半角直双引号</translation>
    </message>
    <message>
        <source>You may not write to %1 on %2. Choose another runs folder in its profile.</source>
        <translation>你无权写入 %2 上的 %1。请在其主机设置中另选运行文件夹。</translation>
    </message>
    <message>
        <source>There is no folder at %1 on %2.</source>
        <translation>%2 上不存在文件夹 %1。</translation>
    </message>
    <message>
        <source>The program %1 was not found on %2. If it comes from conda or a module, add that to the host&apos;s set-up lines.</source>
        <translation>在 %2 上未找到程序 %1。如果它来自 conda 或 module，请将相应命令加入该主机的初始化命令。</translation>
    </message>
    <message>
        <source>There is no %1 in %2 on %3.</source>
        <translation>%3 上的 %2 中没有 %1。</translation>
    </message>
    <message>
        <source>This launch needs %1, which %2 lacks.</source>
        <translation>此次启动需要 %1，但 %2 上没有。</translation>
    </message>
    <message>
        <source>There is no Slurm on %1: sinfo was not found.</source>
        <translation>%1 上没有 Slurm：未找到 sinfo。</translation>
    </message>
    <message>
        <source>Slurm does not answer on %1: %2</source>
        <translation>%1 上的 Slurm 没有响应：%2</translation>
    </message>
    <message>
        <source>Slurm cannot write the logs of a sweep to a folder with a backslash in its path.</source>
        <translation>Slurm 无法将参数扫描的日志写入路径中含反斜杠的文件夹。</translation>
    </message>
    <message>
        <source>%1 needs a TPU, and %2 has none. For one elsewhere, set TPU_NAME.</source>
        <translation>%1 需要 TPU，但 %2 上没有。若要使用别处的 TPU，请设置 TPU_NAME。</translation>
    </message>
    <message>
        <source>It has none to use.</source>
        <translation>那里没有可用的 GPU。</translation>
    </message>
    <message>
        <source>It has %1 to use.</source>
        <translation>那里有 %1 个可用。</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on %2. %3</source>
        <translation>
            <numerusform>%1 在 %2 上需要 %n 个 GPU。%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs of %2 at once need %n GPU(s) on %3. %4</source>
        <translation>
            <numerusform>同时进行 %1 个 %2 运行，在 %3 上需要 %n 个 GPU。%4</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no program at %1.</source>
        <translation>程序 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not executable. Put its interpreter in front, such as python3.</source>
        <translation>%1 不可执行。请在前面加上其解释器，如 python3。</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. Write ./%1, or put its interpreter in front, such as python3.</source>
        <translation>%1 不在 PATH 中。请写成 ./%1，或在前面加上其解释器，如 python3。</translation>
    </message>
    <message>
        <source>The program %1 was not found on the PATH.</source>
        <translation>在 PATH 中未找到程序 %1。</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>You may not enter the folder %1.</source>
        <translation>你无权进入文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no %1 in %2.</source>
        <translation>%2 中没有 %1。</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since an attached config sets it too.</source>
        <translation>%1 无法传到程序，因为附加的配置也设置了它。</translation>
    </message>
    <message numerus="yes">
        <source>The layout needs %n GPU(s) on a node, and the directives give it %1.</source>
        <translation>
            <numerusform>此布局每个节点需要 %n 个 GPU，而指令只分配了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives a process several GPUs, and %2 has too few whole ones. Most drivers let a process use only one MIG slice.</source>
        <translation>%1 为一个进程分配多个 GPU，而 %2 上完整的 GPU 不足。多数驱动只允许一个进程使用一个 MIG 实例。</translation>
    </message>
    <message>
        <source>%1 The run may have started all the same, so look in %2 before you launch it again.</source>
        <translation>%1 运行仍有可能已经启动，再次启动前请先查看 %2。</translation>
    </message>
    <message>
        <source>The run did not start on %1. %2</source>
        <translation>运行未能在 %1 上启动。%2</translation>
    </message>
    <message>
        <source>%1 The job may have been submitted all the same.</source>
        <translation>%1 作业仍有可能已经提交。</translation>
    </message>
    <message>
        <source>Slurm refused the job. %1</source>
        <translation>Slurm 拒绝了该作业。%1</translation>
    </message>
    <message>
        <source>The launch was cancelled.</source>
        <translation>启动已取消。</translation>
    </message>
    <message>
        <source>Only the first %1 of the sweep&apos;s %2 runs started on %3, and the others were removed. %4
These run, wait for their turn or have ended:
%5</source>
        <translation>参数扫描的 %2 个运行中只有前 %1 个在 %3 上启动，其余已移除。%4
以下运行正在进行、排队或已结束：
%5</translation>
    </message>
    <message numerus="yes">
        <source>It asks for %n GPU(s) on a node. Test connection lists what each partition has.</source>
        <translation>
            <numerusform>它要求每个节点 %n 个 GPU。“测试连接”会列出各分区的资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>sbatch named no job, and squeue shows none for %1.</source>
        <translation>sbatch 未给出作业号，squeue 中也没有 %1 的作业。</translation>
    </message>
    <message>
        <source>Slurm took the job as %1, but that cannot be noted in %2. Is the disk full? Stepwatch cannot follow or stop the job, so end it with scancel.</source>
        <translation>Slurm 已接受作业，编号为 %1，但无法记录到 %2。磁盘是否已满？Stepwatch 无法跟踪或停止该作业，请用 scancel 结束它。</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2 at position %3.</source>
        <translation>“%1”不是有效的正则表达式：位置 %3 处 %2。</translation>
    </message>
    <message>
        <source>%1 is still ???, which stops the trainer even if nothing uses it.</source>
        <translation>%1 仍为 ???，即使没有用到它，训练器也会停止。</translation>
    </message>
    <message>
        <source>%1 looks like a gap to fill in. The trainer takes it as it is.</source>
        <translation>%1 看起来是待填写的占位符。训练器会原样使用它。</translation>
    </message>
    <message>
        <source>%1 is not expanded.</source>
        <translation>%1 不会被展开。</translation>
    </message>
    <message>
        <source>Use ${env:%1}</source>
        <translation>使用 ${env:%1}</translation>
    </message>
    <message>
        <source>Expected a port such as 43895, or a range, not %1.</source>
        <translation>应为端口（如 43895）或端口范围，而不是 %1。</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>范围的终点小于起点。</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>交换起点和终点</translation>
    </message>
    <message>
        <source>Ports go up to %1.</source>
        <translation>端口号最大为 %1。</translation>
    </message>
    <message>
        <source>Only root may listen on a port below %1.</source>
        <translation>只有 root 可以监听小于 %1 的端口。</translation>
    </message>
    <message>
        <source>A variable always gives text, which the trainer refuses here.</source>
        <translation>变量的值总是文本，而训练器在此处不接受文本。</translation>
    </message>
    <message>
        <source>YAML reads this as false, which is no mode.</source>
        <translation>YAML 会将其读作 false，这不是有效的模式。</translation>
    </message>
    <message>
        <source>Expected indented lines of the form “name: value”, not %1.</source>
        <translation>应为“name: value”形式的缩进行，而不是 %1。</translation>
    </message>
    <message>
        <source>The ~ in %1 is not expanded here, unlike in paths.</source>
        <translation>与路径中不同，%1 中的 ~ 在此处不会被展开。</translation>
    </message>
    <message>
        <source>Use ${env:HOME}</source>
        <translation>使用 ${env:HOME}</translation>
    </message>
    <message>
        <source>%1 is exported as True or False. Put it in quotes to keep its spelling.</source>
        <translation>%1 会导出为 True 或 False。若要保持原样，请加上引号。</translation>
    </message>
    <message>
        <source>%1 is exported as Python would print it, brackets included.</source>
        <translation>%1 会按 Python 打印的形式导出，包括括号。</translation>
    </message>
    <message>
        <source>Each slice of %1 needs a device number and an id such as MIG-1a2b….</source>
        <translation>%1 的每个切片都需要设备编号和 ID，如 MIG-1a2b…。</translation>
    </message>
    <message>
        <source>%1 is not among the datasets.</source>
        <translation>%1 不在数据集列表中。</translation>
    </message>
    <message>
        <source>%1 cannot be local without a local folder.</source>
        <translation>没有本地文件夹时，%1 不能设为 local。</translation>
    </message>
    <message>
        <source>The trainer needs a folder for its output.</source>
        <translation>训练器需要一个输出文件夹。</translation>
    </message>
    <message>
        <source>On a GPU, the trainer stops unless %1 is false as well.</source>
        <translation>在 GPU 上，除非 %1 也为 false，否则训练器会停止。</translation>
    </message>
    <message>
        <source>Turn that off</source>
        <translation>关闭该项</translation>
    </message>
    <message>
        <source>YAML reads %1 as the number %2.</source>
        <translation>YAML 会将 %1 读作数字 %2。</translation>
    </message>
    <message>
        <source>A machine config is made of lines of the form “key: value”.</source>
        <translation>机器配置由“key: value”形式的行组成。</translation>
    </message>
    <message>
        <source>The variable %1 is not set on this machine.</source>
        <translation>本机未设置变量 %1。</translation>
    </message>
    <message>
        <source>There is no folder at %1 on this machine.</source>
        <translation>本机上不存在文件夹 %1。</translation>
    </message>
    <message>
        <source>This needs a wandb_config.yaml, and %1 has none.</source>
        <translation>此项需要 wandb_config.yaml，但 %1 中没有。</translation>
    </message>
    <message>
        <source>An older trainer ignores this config, and reads the static_config.yaml in %1 instead.</source>
        <translation>旧版训练器会忽略此配置，转而读取 %1 中的 static_config.yaml。</translation>
    </message>
    <message>
        <source>Writes each run to %1/&lt;stage&gt;/&lt;id&gt;.</source>
        <translation>将每个运行写入 %1/&lt;stage&gt;/&lt;id&gt;。</translation>
    </message>
    <message numerus="yes">
        <source>Reads %n dataset(s) in place.</source>
        <translation>
            <numerusform>就地读取 %n 个数据集。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies what it uses of %n dataset(s) to %1.</source>
        <translation>
            <numerusform>将 %n 个数据集中用到的部分复制到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights and Biases: %1.</source>
        <translation>Weights and Biases：%1。</translation>
    </message>
    <message>
        <source>Picks its master port from %1.</source>
        <translation>从 %1 中选取主端口。</translation>
    </message>
    <message>
        <source>Uses master port %1, so only one distributed run can go on at a time.</source>
        <translation>使用主端口 %1，因此同一时间只能进行一个分布式运行。</translation>
    </message>
    <message>
        <source>The older trainers (MIM-Refiner, UPT) have no defaults, and would also need %1.</source>
        <translation>旧版训练器（MIM-Refiner、UPT）没有默认值，还需要 %1。</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>cuDNN picks its algorithms, and nothing waits for the GPU.</source>
        <translation>由 cuDNN 自选算法，且不等待 GPU 同步。</translation>
    </message>
    <message>
        <source>Reproducible</source>
        <translation>可复现</translation>
    </message>
    <message>
        <source>Only deterministic cuDNN algorithms.</source>
        <translation>仅使用确定性的 cuDNN 算法。</translation>
    </message>
    <message>
        <source>Find the slow part</source>
        <translation>找出耗时环节</translation>
    </message>
    <message>
        <source>Exact timings of each part of a step, at some cost in speed.</source>
        <translation>对一步中的各个环节精确计时，速度会有所下降。</translation>
    </message>
    <message>
        <source>Nothing was written, so as not to lose what is there. %1</source>
        <translation>为避免丢失现有内容，未写入任何内容。%1</translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <translation>文件在读取之后已更改</translation>
    </message>
    <message>
        <source>the record is not a valid event</source>
        <translation>该记录不是有效的事件</translation>
    </message>
    <message>
        <source>Cannot show the data at offset %1 of %2: %3</source>
        <translation>无法显示 %2 中偏移量 %1 处的数据：%3</translation>
    </message>
    <message>
        <source>PerfZero hands %1 to a shell without quotes, where “%2” has a meaning.</source>
        <translation>PerfZero 会将 %1 不加引号地传给 shell，而“%2”在 shell 中有特殊含义。</translation>
    </message>
    <message>
        <source>The methods are a list in [ ].</source>
        <translation>方法应是用 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>Make it one</source>
        <translation>改为列表</translation>
    </message>
    <message>
        <source>A flag&apos;s value is text, even where that text is JSON.</source>
        <translation>选项的值应是文本，即使其内容是 JSON。</translation>
    </message>
    <message>
        <source>Make it text</source>
        <translation>改为文本</translation>
    </message>
    <message>
        <source>PerfZero exits, since it has no flag %1.</source>
        <translation>PerfZero 没有选项 %1，因此会退出。</translation>
    </message>
    <message>
        <source>“%1” is neither module.Class.method nor module.Class.filter:REGEX.</source>
        <translation>“%1”既不是 module.Class.method，也不是 module.Class.filter:REGEX。</translation>
    </message>
    <message>
        <source>The filter is cut at “%1”: a comma always starts another method, even inside brackets.</source>
        <translation>筛选条件在“%1”处被截断：逗号总是表示开始另一个方法，即使在括号内也是如此。</translation>
    </message>
    <message>
        <source>%1 is listed again, and runs again.</source>
        <translation>%1 重复列出，会再运行一次。</translation>
    </message>
    <message>
        <source>List each once</source>
        <translation>每个只列一次</translation>
    </message>
    <message>
        <source>With no method, nothing runs.</source>
        <translation>没有方法时，不会运行任何内容。</translation>
    </message>
    <message>
        <source>With fewer than one trial, nothing runs.</source>
        <translation>试验次数小于 1 时，不会运行任何内容。</translation>
    </message>
    <message>
        <source>Every execution would get this one folder: later methods overwrite earlier ones, and a second trial fails.</source>
        <translation>所有执行都会使用这同一个文件夹：后面的方法会覆盖前面的，第二次试验会失败。</translation>
    </message>
    <message>
        <source>Only %1 has an effect.</source>
        <translation>只有 %1 起作用。</translation>
    </message>
    <message>
        <source>To expand a filter, the class is first built without these, so each needs a default.</source>
        <translation>为展开筛选条件，会先在不带这些参数的情况下实例化该类，因此每个参数都需要默认值。</translation>
    </message>
    <message>
        <source>Repository %1 has no URL.</source>
        <translation>仓库 %1 没有 URL。</translation>
    </message>
    <message>
        <source>%1 gives no name for its folder. Remove the final slash.</source>
        <translation>无法从 %1 得出文件夹名称。请删除末尾的斜杠。</translation>
    </message>
    <message>
        <source>%1 is never cloned, because an earlier repository has the folder “%2”.</source>
        <translation>%1 不会被克隆，因为前面的仓库已占用文件夹“%2”。</translation>
    </message>
    <message>
        <source>%1 is cloned as “%2”, cut at its last dot. End the URL in .git to keep the name.</source>
        <translation>%1 会克隆为“%2”，名称在最后一个点处被截断。让 URL 以 .git 结尾即可保留名称。</translation>
    </message>
    <message>
        <source>A commit causes a hard reset of “%1”, which discards any edits there.</source>
        <translation>指定提交会对“%1”执行硬重置，丢弃其中的所有修改。</translation>
    </message>
    <message>
        <source>PerfZero cannot fetch %1. It takes gs://, http://, https:// and file://.</source>
        <translation>PerfZero 无法获取 %1。它支持 gs://、http://、https:// 和 file://。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>%1 needs a path. Without one it goes to %2, or is skipped.</source>
        <translation>%1 需要路径，否则会保存到 %2 或被跳过。</translation>
    </message>
    <message>
        <source>%1 is absolute, and so ignores the data folder.</source>
        <translation>%1 是绝对路径，因此会忽略数据文件夹。</translation>
    </message>
    <message>
        <source>This flag is deprecated.</source>
        <translation>此选项已弃用。</translation>
    </message>
    <message>
        <source>Move to Downloads</source>
        <translation>移到“下载”</translation>
    </message>
    <message>
        <source>“%1” is not module.function.</source>
        <translation>“%1”不是 module.function 形式。</translation>
    </message>
    <message>
        <source>This is meant to start with gs://.</source>
        <translation>此项应以 gs:// 开头。</translation>
    </message>
    <message>
        <source>BigQuery needs both a project and a table, or neither.</source>
        <translation>BigQuery 的项目和表必须同时填写，或都不填。</translation>
    </message>
    <message>
        <source>This must be dataset.table, or the upload fails after the benchmark has run.</source>
        <translation>此项必须是 dataset.table 形式，否则基准测试运行完后上传会失败。</translation>
    </message>
    <message>
        <source>This must be a JSON object in { }.</source>
        <translation>此项必须是用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Only the text &quot;true&quot; counts, so a paid TPU is created.</source>
        <translation>只有文本 &quot;true&quot; 才有效，因此会创建付费的 TPU。</translation>
    </message>
    <message>
        <source>The TPU still needs: %1.</source>
        <translation>TPU 还需要：%1。</translation>
    </message>
    <message>
        <source>This is a version %1 benchmark config. This Stepwatch reads version %2.</source>
        <translation>这是版本 %1 的基准测试配置。当前的 Stepwatch 读取的是版本 %2。</translation>
    </message>
    <message>
        <source>A benchmark config is a JSON object in { }, or a command line.</source>
        <translation>基准测试配置应是用 { } 括起的 JSON 对象，或一条命令行。</translation>
    </message>
    <message>
        <source>--%1 could be any of --%2</source>
        <translation>--%1 可能是 --%2 中的任意一个</translation>
    </message>
    <message>
        <source>“%1” is neither a flag nor the value of one</source>
        <translation>“%1”既不是选项，也不是选项的值</translation>
    </message>
    <message>
        <source>--%1 is a switch, and takes no value</source>
        <translation>--%1 是开关，不接受值</translation>
    </message>
    <message>
        <source>--%1 needs a value. One that starts with a dash is written --%1=-value</source>
        <translation>--%1 需要一个值。以短横线开头的值应写成 --%1=-value</translation>
    </message>
    <message>
        <source>The window “%1” needs whole seconds, from 0.</source>
        <translation>时间窗口“%1”需要使用从 0 起的整秒数。</translation>
    </message>
    <message>
        <source>The window “%1” must begin after the one before it has ended.</source>
        <translation>时间窗口“%1”必须在前一个窗口结束之后开始。</translation>
    </message>
    <message>
        <source>The window “%1” must end after it begins.</source>
        <translation>时间窗口“%1”的结束时间必须晚于开始时间。</translation>
    </message>
    <message>
        <source>The image cannot be decoded: %1.</source>
        <translation>无法解码图像：%1。</translation>
    </message>
    <message>
        <source>The image is not a PNG, JPEG, GIF or BMP.</source>
        <translation>该图像不是 PNG、JPEG、GIF 或 BMP 格式。</translation>
    </message>
    <message>
        <source>No run that has this also logs “%1”.</source>
        <translation>含有此项的运行都没有记录“%1”。</translation>
    </message>
    <message>
        <source>No run has all of these tags.</source>
        <translation>没有运行同时具有所有这些标签。</translation>
    </message>
    <message>
        <source>These logs have no times. Choose another x axis.</source>
        <translation>这些日志没有时间信息。请选择其他 x 轴。</translation>
    </message>
    <message>
        <source>%1 is of version %2, which needs a newer Stepwatch.</source>
        <translation>%1 的版本为 %2，需要更新的 Stepwatch。</translation>
    </message>
    <message>
        <source>%1 is not a JSON object with &quot;version&quot;: %2.</source>
        <translation>%1 不是包含 &quot;version&quot;: %2 的 JSON 对象。</translation>
    </message>
    <message>
        <source>In %1, “%2” has a value of the wrong type.</source>
        <translation>%1 中“%2”的值类型不正确。</translation>
    </message>
    <message>
        <source>The key %1 is repeated. Only its last value counts.</source>
        <translation>键 %1 重复。只有最后一个值生效。</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The job has no profiler config to replace. %1</source>
        <translation>该作业没有可替换的性能分析器配置。%1</translation>
    </message>
    <message>
        <source>Only a run that Stepwatch launched, and that is running, can be profiled.</source>
        <translation>只能对由 Stepwatch 启动且正在进行的运行做性能分析。</translation>
    </message>
    <message>
        <source>No hook has been heard from in this run. Launch it with “Tensors and checks”, or, if its script uses smdebug, with a hook config.</source>
        <translation>此运行中未收到任何钩子的消息。请选择“张量和检查”后启动；若其脚本使用 smdebug，请附带钩子配置。</translation>
    </message>
    <message>
        <source>smdebug&apos;s timelines are on already. Changing its config now could hang the training.</source>
        <translation>smdebug 的时间线已经开启。现在更改其配置可能导致训练挂起。</translation>
    </message>
    <message>
        <source>Letter case does not count, so %1 overrides this key.</source>
        <translation>键不区分大小写，因此 %1 会覆盖此键。</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is a number.</source>
        <translation>此项必须是数字，否则 smdebug 会崩溃。</translation>
    </message>
    <message>
        <source>This is not a whole number.</source>
        <translation>这不是整数。</translation>
    </message>
    <message>
        <source>This is not a number.</source>
        <translation>这不是数字。</translation>
    </message>
    <message>
        <source>smdebug crashes on an infinite number here.</source>
        <translation>此处为无穷大时 smdebug 会崩溃。</translation>
    </message>
    <message>
        <source>The fraction is dropped.</source>
        <translation>小数部分会被舍去。</translation>
    </message>
    <message>
        <source>With fewer than one step, nothing is profiled.</source>
        <translation>步数小于 1 时，不会进行性能分析。</translation>
    </message>
    <message>
        <source>Steps begin at 0, and the ones before it are lost from the count.</source>
        <translation>步从 0 开始，0 之前的步会白白占用步数。</translation>
    </message>
    <message>
        <source>Without a number of steps, 0 counts as unset, and nothing is profiled.</source>
        <translation>未设置步数时，0 视为未设置，不会进行性能分析。</translation>
    </message>
    <message>
        <source>Without steps or a time, nothing is profiled.</source>
        <translation>未设置步或时间时，不会进行性能分析。</translation>
    </message>
    <message>
        <source>Profile step 0</source>
        <translation>分析第 0 步</translation>
    </message>
    <message>
        <source>With this value, nothing is profiled.</source>
        <translation>使用此值时，不会进行性能分析。</translation>
    </message>
    <message>
        <source>This is thousands of years away. It must be in seconds, not milliseconds.</source>
        <translation>这是几千年之后的时间。单位必须是秒，而不是毫秒。</translation>
    </message>
    <message>
        <source>This window is already over, so nothing is profiled.</source>
        <translation>此时间窗口已过，因此不会进行性能分析。</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>A duration of 0 means one step.</source>
        <translation>持续时间为 0 表示一步。</translation>
    </message>
    <message>
        <source>smdebug turns this kind of profiling off.</source>
        <translation>smdebug 会关闭此类性能分析。</translation>
    </message>
    <message>
        <source>Steps and a time together turn this kind of profiling off.</source>
        <translation>同时设置步和时间会关闭此类性能分析。</translation>
    </message>
    <message>
        <source>Keep the steps</source>
        <translation>保留步的设置</translation>
    </message>
    <message>
        <source>Anything but %1 turns this kind of profiling off.</source>
        <translation>除 %1 以外的任何值都会关闭此类性能分析。</translation>
    </message>
    <message>
        <source>pyinstrument ignores the timer.</source>
        <translation>pyinstrument 会忽略计时器。</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is text in quotes.</source>
        <translation>此项必须是带引号的文本，否则 smdebug 会崩溃。</translation>
    </message>
    <message>
        <source>Once lower-cased, this is not a valid pattern: %1. smdebug turns this kind of profiling off.</source>
        <translation>转为小写后，这不是有效的匹配模式：%1。smdebug 会关闭此类性能分析。</translation>
    </message>
    <message>
        <source>smdebug lower-cases the file, so %1 becomes %2.</source>
        <translation>smdebug 会将文件内容转为小写，因此 %1 会变成 %2。</translation>
    </message>
    <message>
        <source>smdebug does this only with PyTorch 1.5 to 1.8. Later versions need stepwatch_hook.</source>
        <translation>smdebug 仅在 PyTorch 1.5 至 1.8 上支持此功能。更高版本需要 stepwatch_hook。</translation>
    </message>
    <message>
        <source>smdebug does this only with AWS&apos;s own build of PyTorch. Others need stepwatch_hook.</source>
        <translation>smdebug 仅在 AWS 自己构建的 PyTorch 上支持此功能。其他版本需要 stepwatch_hook。</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is a string that holds a dict.</source>
        <translation>此项必须是内含 dict 的字符串，否则 smdebug 会崩溃。</translation>
    </message>
    <message>
        <source>smdebug runs this text as Python, and it is not a plain literal: %1.</source>
        <translation>smdebug 会将此文本作为 Python 执行，而它不是单纯的字面量：%1。</translation>
    </message>
    <message>
        <source>Only a dict with steps or a time turns this kind of profiling on.</source>
        <translation>只有包含步或时间的 dict 才会开启此类性能分析。</translation>
    </message>
    <message>
        <source>smdebug cannot write anything unless this is a path in quotes.</source>
        <translation>此项必须是带引号的路径，否则 smdebug 无法写入任何内容。</translation>
    </message>
    <message>
        <source>smdebug lower-cases the file, and so writes to %1.</source>
        <translation>smdebug 会将文件内容转为小写，因此会写入 %1。</translation>
    </message>
    <message>
        <source>Use lower case</source>
        <translation>改用小写</translation>
    </message>
    <message>
        <source>smdebug drops the folder and all three limits, and writes to %1.</source>
        <translation>smdebug 会丢弃文件夹设置和全部三项限制，改为写入 %1。</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is an object in { }.</source>
        <translation>此项必须是用 { } 括起的对象，否则 smdebug 会崩溃。</translation>
    </message>
    <message>
        <source>%1 is ignored here. Only %2 at the top of the file turns profiling off.</source>
        <translation>%1 在此处会被忽略。只有文件顶层的 %2 才能关闭性能分析。</translation>
    </message>
    <message>
        <source>Turn profiling off</source>
        <translation>关闭性能分析</translation>
    </message>
    <message>
        <source>%1 counts only inside %2.</source>
        <translation>%1 只有放在 %2 内才生效。</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>移到该处</translation>
    </message>
    <message>
        <source>Any text turns profiling off, even &quot;false&quot;.</source>
        <translation>任何文本都会关闭性能分析，即使是 &quot;false&quot;。</translation>
    </message>
    <message>
        <source>A profiler config is an object in { }. Anything else turns profiling off.</source>
        <translation>性能分析器配置应是用 { } 括起的对象。其他任何内容都会关闭性能分析。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>One step from %1</source>
        <translation>自 %1 起一步</translation>
    </message>
    <message>
        <source>%1 s from %2</source>
        <translation>自 %2 起 %1 秒</translation>
    </message>
    <message>
        <source>No step</source>
        <translation>没有任何步</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>第 %1 至 %2 步</translation>
    </message>
    <message>
        <source>Profiling is off.</source>
        <translation>性能分析已关闭。</translation>
    </message>
    <message>
        <source>Timeline: Every step</source>
        <translation>时间线：每一步</translation>
    </message>
    <message>
        <source>Only when this is empty does the output go safely into the run&apos;s folder.</source>
        <translation>只有此项留空，输出才能可靠地写入运行的文件夹。</translation>
    </message>
    <message>
        <source>Profile steps 5 to 10</source>
        <translation>分析第 5 至 10 步</translation>
    </message>
    <message>
        <source>Every Python call in six steps, once the warm-up is over.</source>
        <translation>预热结束后，记录六步中的每次 Python 调用。</translation>
    </message>
    <message>
        <source>Time every step</source>
        <translation>为每一步计时</translation>
    </message>
    <message>
        <source>Only the timeline of steps and forward passes, which costs little.</source>
        <translation>仅记录各步和前向传播的时间线，开销很小。</translation>
    </message>
    <message>
        <source>Find slow Python code</source>
        <translation>查找慢的 Python 代码</translation>
    </message>
    <message>
        <source>Sampled call trees of steps 10 to 29, from pyinstrument.</source>
        <translation>由 pyinstrument 采样得到的第 10 至 29 步的调用树。</translation>
    </message>
    <message>
        <source>Find where the job waits</source>
        <translation>查找作业在何处等待</translation>
    </message>
    <message>
        <source>Time off the CPU in steps 10 to 19: disk, network and locks.</source>
        <translation>第 10 至 19 步中未占用 CPU 的时间：磁盘、网络和锁。</translation>
    </message>
    <message>
        <source>Explain a slow start</source>
        <translation>分析启动缓慢的原因</translation>
    </message>
    <message>
        <source>Sampled call trees of the setup and the first minute of steps.</source>
        <translation>准备阶段以及开始训练后第一分钟的采样调用树。</translation>
    </message>
    <message>
        <source>Operators and data loading</source>
        <translation>算子和数据加载</translation>
    </message>
    <message>
        <source>Steps 5 to 10 in detail, for TensorFlow or AWS&apos;s PyTorch 1.5 to 1.8.</source>
        <translation>详细分析第 5 至 10 步，适用于 TensorFlow 或 AWS 的 PyTorch 1.5 至 1.8。</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>长度超过 %1 个字符</translation>
    </message>
    <message>
        <source>Python refuses a NUL character</source>
        <translation>Python 不接受 NUL 字符</translation>
    </message>
    <message>
        <source>Python refuses an indented first line</source>
        <translation>Python 不接受首行缩进</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>at character %1, %2</source>
        <translation>在第 %1 个字符处，%2</translation>
    </message>
    <message>
        <source>the text ends where %1 belongs</source>
        <translation>此处应为%1，但文本已结束</translation>
    </message>
    <message>
        <source>%1 without quotes would be run as code</source>
        <translation>不加引号的 %1 会被当作代码执行</translation>
    </message>
    <message>
        <source>“%1” stands where %2 belongs</source>
        <translation>此处应为%2，却出现了“%1”</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a list or dict ends that Python cannot use as a key or put in a set</source>
        <translation>到此结束的 list 或 dict 不能被 Python 用作键或放入 set</translation>
    </message>
    <message>
        <source>a comma or a closing bracket</source>
        <translation>逗号或右括号</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>Python refuses a whole number with a leading zero</source>
        <translation>Python 不接受带前导零的整数</translation>
    </message>
    <message>
        <source>a string lacks its closing quote</source>
        <translation>字符串缺少结束引号</translation>
    </message>
    <message>
        <source>\%1 lacks its hexadecimal digits</source>
        <translation>\%1 缺少十六进制数字</translation>
    </message>
    <message>
        <source>it is not a table of functions</source>
        <translation>它不是函数表</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>偏移量 %2 处：%1</translation>
    </message>
    <message>
        <source>it has no root_frame</source>
        <translation>缺少 root_frame</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read: %2.</source>
        <translation>无法读取性能分析结果 %1：%2。</translation>
    </message>
    <message>
        <source>Python has no “%1” in its regular expressions</source>
        <translation>Python 的正则表达式不支持“%1”</translation>
    </message>
    <message>
        <source>since Python 3.11, “%1” may stand only at the start</source>
        <translation>自 Python 3.11 起，“%1”只能位于开头</translation>
    </message>
    <message>
        <source>This refers back to itself.</source>
        <translation>此项循环引用了自身。</translation>
    </message>
    <message>
        <source>A ${ lacks its closing }.</source>
        <translation>${ 缺少与之配对的 }。</translation>
    </message>
    <message>
        <source>The trainer cannot resolve %1.</source>
        <translation>训练器无法解析 %1。</translation>
    </message>
    <message>
        <source>The trainer runs this as Python. Stepwatch does not, and cannot check it.</source>
        <translation>训练器会将此内容作为 Python 执行。Stepwatch 不会执行，也无法检查它。</translation>
    </message>
    <message>
        <source>%1 cannot name a key: each part must be a letter followed by letters, digits or _.</source>
        <translation>%1 不能用作键名：每一部分都必须以字母开头，后跟字母、数字或 _。</translation>
    </message>
    <message>
        <source>There is no key %1 to refer to.</source>
        <translation>不存在可引用的键 %1。</translation>
    </message>
    <message>
        <source>Expected a number from 0 to 1e308, not %1.</source>
        <translation>应为 0 到 1e308 之间的数字，而不是 %1。</translation>
    </message>
    <message>
        <source>These rules are of version %1, which needs a newer Stepwatch.</source>
        <translation>这些规则的版本为 %1，需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>A rules file is a JSON object with &quot;version&quot;: %1.</source>
        <translation>规则文件应是含有 &quot;version&quot;: %1 的 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 was launched by another user.</source>
        <translation>%1 由其他用户启动。</translation>
    </message>
    <message>
        <source>Cannot stop %1. It is a copy, made while the run was going.</source>
        <translation>无法停止 %1。它是在运行进行期间复制的副本。</translation>
    </message>
    <message>
        <source>Process %1 of %2 did not end, even when killed.</source>
        <translation>%2 的进程 %1 在强制终止后仍未结束。</translation>
    </message>
    <message>
        <source>%1 is a copy of the folder that job %2 belongs to.</source>
        <translation>%1 是作业 %2 所属文件夹的副本。</translation>
    </message>
    <message>
        <source>Slurm has been told to cancel %1, but has not ended it yet.</source>
        <translation>已通知 Slurm 取消 %1，但它尚未结束。</translation>
    </message>
    <message>
        <source>%1 is still starting. Try again in a moment.</source>
        <translation>%1 仍在启动中。请稍后重试。</translation>
    </message>
    <message>
        <source>Cannot stop %1. %2</source>
        <translation>无法停止 %1。%2</translation>
    </message>
    <message>
        <source>%1 is waiting in the queue already.</source>
        <translation>%1 已在队列中等待。</translation>
    </message>
    <message>
        <source>%1 may still be going. Stop it first.</source>
        <translation>%1 可能仍在进行。请先停止它。</translation>
    </message>
    <message>
        <source>%1 was renamed or not made by Stepwatch, so it is yours to delete.</source>
        <translation>%1 已被重命名或并非由 Stepwatch 创建，请自行删除。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>超参数</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>A run file is a JSON object in { }.</source>
        <translation>运行文件应是用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>This is a version %1 run file, which needs a newer Stepwatch. This one reads version %2.</source>
        <translation>这是版本 %1 的运行文件，需要更新版本的 Stepwatch。当前的 Stepwatch 读取的是版本 %2。</translation>
    </message>
    <message>
        <source>A run file needs &quot;version&quot;: %1.</source>
        <translation>运行文件需要 &quot;version&quot;: %1。</translation>
    </message>
    <message>
        <source>A run file needs a command, such as [&quot;python3&quot;, &quot;train.py&quot;].</source>
        <translation>运行文件需要命令，如 [&quot;python3&quot;, &quot;train.py&quot;]。</translation>
    </message>
    <message>
        <source>%1 is your home on this machine. For the one on %2, write %3.</source>
        <translation>%1 是你在本机的主目录。若要指 %2 上的主目录，请写 %3。</translation>
    </message>
    <message>
        <source>The layout has too few processes for %1 hosts.</source>
        <translation>此布局的进程数太少，不够分配到 %1 台主机。</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on a node.</source>
        <translation>
            <numerusform>%1 在单个节点上需要 %n 个 GPU。</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout adds torchrun itself. Write the command of one rank, such as python3 train.py.</source>
        <translation>此布局会自行添加 torchrun。请填写单个 rank 的命令，如 python3 train.py。</translation>
    </message>
    <message>
        <source>The layout sets %1 for each process.</source>
        <translation>此布局会为每个进程设置 %1。</translation>
    </message>
    <message>
        <source>Enter the command that starts the training.</source>
        <translation>请输入启动训练的命令。</translation>
    </message>
    <message>
        <source>With %1, Python does not load the hook, and nothing is recorded.</source>
        <translation>使用 %1 时，Python 不会加载钩子，也就不会记录任何内容。</translation>
    </message>
    <message>
        <source>This is a copy, made while the run was going.</source>
        <translation>这是在运行进行期间复制的副本。</translation>
    </message>
    <message>
        <source>It is waiting for an earlier run of its sweep to end.</source>
        <translation>正在等待同一参数扫描中较早的运行结束。</translation>
    </message>
    <message>
        <source>Its start script was killed, and it goes on unsupervised.</source>
        <translation>其启动脚本已被强制终止，它仍在无人监管的状态下继续运行。</translation>
    </message>
    <message>
        <source>Its process “%1” vanished from %2, which may have restarted.</source>
        <translation>其进程“%1”已从 %2 上消失，该主机可能重启过。</translation>
    </message>
    <message>
        <source>Its process “%1” failed first, with exit code %2.</source>
        <translation>其进程“%1”最先失败，退出码为 %2。</translation>
    </message>
    <message>
        <source>There is no record that it started.</source>
        <translation>没有其已启动的记录。</translation>
    </message>
    <message>
        <source>It was started on %1, and has recorded no end.</source>
        <translation>它在 %1 上启动，但没有结束记录。</translation>
    </message>
    <message>
        <source>Its processes are gone, and no exit code was recorded.</source>
        <translation>其进程已不存在，且未记录退出码。</translation>
    </message>
    <message>
        <source>The machine restarted before its turn came.</source>
        <translation>还没轮到它，机器就重启了。</translation>
    </message>
    <message>
        <source>The machine restarted while it was running.</source>
        <translation>机器在其运行期间重启了。</translation>
    </message>
    <message>
        <source>“%1” takes too long to match “%2”.</source>
        <translation>用“%1”匹配“%2”耗时过长。</translation>
    </message>
    <message>
        <source>%1 is not a run that Stepwatch launched. %2</source>
        <translation>%1 不是由 Stepwatch 启动的运行。%2</translation>
    </message>
    <message>
        <source>%1 was made by a newer Stepwatch (layout %2).</source>
        <translation>%1 由更新版本的 Stepwatch 创建（layout %2）。</translation>
    </message>
    <message>
        <source>%1 is damaged: it needs a layout, an attempt and a host.</source>
        <translation>%1 已损坏：需要包含 layout、attempt 和 host。</translation>
    </message>
    <message>
        <source>The hook in “%1”: %2</source>
        <translation>“%1”中的钩子：%2</translation>
    </message>
    <message>
        <source>%1 has more series than the limit of %2. The later ones are left out.</source>
        <translation>%1 的序列数超过了上限 %2。靠后的序列已略去。</translation>
    </message>
    <message>
        <source>A null in a schedule stands for the default, which the API cannot say. Write the number.</source>
        <translation>保存计划中的 null 表示默认值，但 API 无法表达这一点。请写出具体数字。</translation>
    </message>
    <message>
        <source>SageMaker takes only %1.</source>
        <translation>SageMaker 只接受 %1。</translation>
    </message>
    <message>
        <source>Left out, because the API has no such member.</source>
        <translation>已略去，因为 API 没有此成员。</translation>
    </message>
    <message>
        <source>This has %1 characters, and SageMaker takes at most %2.</source>
        <translation>此项有 %1 个字符，而 SageMaker 最多接受 %2 个。</translation>
    </message>
    <message>
        <source>SageMaker takes no empty name.</source>
        <translation>SageMaker 不接受空名称。</translation>
    </message>
    <message>
        <source>This has %1 entries, and SageMaker takes at most %2.</source>
        <translation>此项有 %1 个条目，而 SageMaker 最多接受 %2 个。</translation>
    </message>
    <message>
        <source>SageMaker needs a place for the output, such as s3://bucket/folder.</source>
        <translation>SageMaker 需要输出位置，如 s3://bucket/folder。</translation>
    </message>
    <message>
        <source>Left out, because %1 means nothing to SageMaker.</source>
        <translation>已略去，因为 %1 对 SageMaker 没有意义。</translation>
    </message>
    <message>
        <source>Left out, because the API takes only strings, and smdebug no string here.</source>
        <translation>已略去，因为 API 只接受字符串，而 smdebug 在此处不接受字符串。</translation>
    </message>
    <message>
        <source>There is neither a hook config nor a profiler config to export.</source>
        <translation>没有可导出的钩子配置或性能分析器配置。</translation>
    </message>
    <message>
        <source>This has neither a %1 nor a %2.</source>
        <translation>其中既没有 %1，也没有 %2。</translation>
    </message>
    <message>
        <source>%1 has rows with another number of cells than its header, which are left out. The first is that of %2.</source>
        <translation>%1 中有些行的单元格数与表头不一致，已略去。其中第一行的时间为 %2。</translation>
    </message>
    <message>
        <source>%1 has no header. Name its %2 columns, timestamp among them, with GPU log columns or --columns.</source>
        <translation>%1 没有表头。请通过“GPU 日志列”或 --columns 为其 %2 列命名，其中须包含 timestamp。</translation>
    </message>
    <message>
        <source>%1 on %2 has failed, and says that it requires a reset.</source>
        <translation>%2 上的 %1 发生故障，并报告需要重置。</translation>
    </message>
    <message>
        <source>%1 on %2 tells no utilisation. That is so when MIG has split it into slices; its memory, power and temperature are those of the whole card.</source>
        <translation>%2 上的 %1 未报告利用率。被 MIG 划分为切片时就会如此；其显存、功耗和温度均为整张卡的数值。</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>另存为 %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>文件未保存</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>A command ended with status %1.</source>
        <translation>某条命令以状态码 %1 结束。</translation>
    </message>
    <message>
        <source>No answer came.</source>
        <translation>未收到响应。</translation>
    </message>
    <message>
        <source>No shell runs this command, so %1 is not expanded. Write the value, or use single quotes to pass it on as it is.</source>
        <translation>此命令不经由 shell 执行，因此 %1 不会被展开。请直接写出其值，或用单引号将其原样传递。</translation>
    </message>
    <message>
        <source>%1 would end the command here. Put the word that holds it in quotes.</source>
        <translation>%1 会使命令在此处结束。请给包含它的词加上引号。</translation>
    </message>
    <message>
        <source>%1 needs a shell. Put the command in a script, or write sh -c &apos;…&apos;.</source>
        <translation>%1 需要 shell。请将命令放入脚本，或写成 sh -c &apos;…&apos;。</translation>
    </message>
    <message>
        <source>The %1 at column %2 is never closed.</source>
        <translation>第 %2 列的 %1 未闭合。</translation>
    </message>
    <message>
        <source>This file must be a JSON object in { }.</source>
        <translation>此文件必须是用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>Without %1, this file has no effect.</source>
        <translation>没有 %1 时，此文件不起作用。</translation>
    </message>
    <message>
        <source>smdebug ignores this folder unless %1 is set.</source>
        <translation>除非设置了 %1，否则 smdebug 会忽略此文件夹。</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>设置该项</translation>
    </message>
    <message>
        <source>Other jobs go first.</source>
        <translation>其他作业优先。</translation>
    </message>
    <message>
        <source>The nodes that it needs are busy.</source>
        <translation>所需的节点正忙。</translation>
    </message>
    <message>
        <source>It may not start yet.</source>
        <translation>目前还不允许启动。</translation>
    </message>
    <message>
        <source>An earlier run of its sweep has to end first.</source>
        <translation>须等同一参数扫描中较早的运行先结束。</translation>
    </message>
    <message>
        <source>It is held until you release it.</source>
        <translation>作业已被挂起，需由你释放。</translation>
    </message>
    <message>
        <source>An administrator holds it.</source>
        <translation>作业已被管理员挂起。</translation>
    </message>
    <message>
        <source>It asks for more time than the partition allows, and will never start.</source>
        <translation>申请的时间超过了分区的限制，永远不会启动。</translation>
    </message>
    <message>
        <source>It asks for more nodes than the partition allows, and will never start.</source>
        <translation>申请的节点数超过了分区的限制，永远不会启动。</translation>
    </message>
    <message>
        <source>It asks for more than the partition has, and will never start.</source>
        <translation>申请的资源超过了分区所拥有的，永远不会启动。</translation>
    </message>
    <message>
        <source>Slurm says %1.</source>
        <translation>Slurm 报告 %1。</translation>
    </message>
    <message>
        <source>%1 (%2 in Slurm).</source>
        <translation>%1（Slurm 中的状态为 %2）。</translation>
    </message>
    <message>
        <source>It is expected to start at %1.</source>
        <translation>预计于 %1 启动。</translation>
    </message>
    <message>
        <source>Slurm ended it at its time limit.</source>
        <translation>达到时间限制，已被 Slurm 终止。</translation>
    </message>
    <message>
        <source>It used more memory than it had asked Slurm for.</source>
        <translation>使用的内存超过了向 Slurm 申请的量。</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>其中一个节点发生故障。</translation>
    </message>
    <message>
        <source>One of its nodes did not boot.</source>
        <translation>其中一个节点未能启动。</translation>
    </message>
    <message>
        <source>Slurm ended it at its deadline.</source>
        <translation>到达截止时间，已被 Slurm 终止。</translation>
    </message>
    <message>
        <source>Slurm gave its nodes to another job.</source>
        <translation>Slurm 已将其节点分配给另一个作业。</translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation>已在 Slurm 中被取消。</translation>
    </message>
    <message>
        <source>Slurm says FAILED, and its command recorded no end.</source>
        <translation>Slurm 报告 FAILED，且其命令没有结束记录。</translation>
    </message>
    <message>
        <source>It is being requeued.</source>
        <translation>正在重新排队。</translation>
    </message>
    <message>
        <source>It runs on %1.</source>
        <translation>正在 %1 上运行。</translation>
    </message>
    <message>
        <source>Slurm no longer knows the job, and it recorded no end.</source>
        <translation>Slurm 中已查不到该作业，且它没有结束记录。</translation>
    </message>
    <message>
        <source>Slurm no longer knows the job, and there is no record that it started.</source>
        <translation>Slurm 中已查不到该作业，且没有其已启动的记录。</translation>
    </message>
    <message>
        <source>There is no record that it was submitted.</source>
        <translation>没有其已提交的记录。</translation>
    </message>
    <message>
        <source>Slurm cannot be asked: %1</source>
        <translation>无法查询 Slurm：%1</translation>
    </message>
    <message>
        <source>Its processes on the other nodes did not start, or were lost. %1</source>
        <translation>其他节点上的进程未能启动或已丢失。%1</translation>
    </message>
    <message>
        <source>smdebug takes this for %1.</source>
        <translation>smdebug 会将此值视为 %1。</translation>
    </message>
    <message>
        <source>With this, smdebug&apos;s get_hook returns nothing, and no tensors are saved.</source>
        <translation>这样设置时，smdebug 的 get_hook 不会返回钩子，也就不会保存张量。</translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
    <message>
        <source>Its host key has changed, which may mean an attack. Ask its administrator, and only then remove the old key with ssh-keygen -R.</source>
        <translation>其主机密钥已更改，这可能意味着遭到攻击。请先向其管理员确认，之后再用 ssh-keygen -R 删除旧密钥。</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>连接已关闭。</translation>
    </message>
    <message>
        <source>“%1” is not a host. Write a name from your SSH config, or user@host.</source>
        <translation>“%1”不是有效的主机。请填写 SSH 配置中的名称，或 user@host。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. %2</source>
        <translation>与 %1 的连接已断开。%2</translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation>无法连接到 %1。%2</translation>
    </message>
    <message>
        <source>A strategy needs a name.</source>
        <translation>策略需要名称。</translation>
    </message>
    <message>
        <source>%1 needs a list of one or more values.</source>
        <translation>%1 需要至少含一个值的列表。</translation>
    </message>
    <message>
        <source>Nothing would vary. Write --%1 for a flag, or put {%1} into the command or a variable.</source>
        <translation>不会有任何变化。若是选项请写 --%1，或将 {%1} 放入命令或变量中。</translation>
    </message>
    <message>
        <source>“%1” is neither a layout nor a group of them.</source>
        <translation>“%1”既不是布局，也不是布局组。</translation>
    </message>
    <message>
        <source>That makes %1 runs, and a sweep may have %2.</source>
        <translation>这样会产生 %1 个运行，而一次参数扫描最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>A sweep runs on one host, or on Slurm.</source>
        <translation>参数扫描只能在单台主机或 Slurm 上运行。</translation>
    </message>
    <message>
        <source>%1 would not reach the command in quotes. Name it %2 here, and write %1 {%2} there.</source>
        <translation>%1 无法传到引号内的命令。请在此处命名为 %2，并在命令中写 %1 {%2}。</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since %2 does not read it. Pass the arguments on there with &quot;$@&quot;. Or name it %3 here, and give the script {%3} in a variable.</source>
        <translation>%1 无法传到程序，因为 %2 不读取它。请在脚本中用 &quot;$@&quot; 传递参数；或在此处命名为 %3，并通过变量把 {%3} 交给脚本。</translation>
    </message>
    <message>
        <source>A quote or a bracket is never closed.</source>
        <translation>有引号或括号未闭合。</translation>
    </message>
    <message>
        <source>Is %1 one value or several? Put one value in quotes, and a space between two.</source>
        <translation>%1 是一个值还是多个？单个值请加引号，多个值之间请加空格。</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since %2 gives it a value of its own. Put &quot;$@&quot; after that. Or name it %3 here, and give the script {%3} in a variable.</source>
        <translation>%1 无法传到程序，因为 %2 自己为它设了值。请把 &quot;$@&quot; 放在其后；或在此处命名为 %3，并通过变量把 {%3} 交给脚本。</translation>
    </message>
    <message>
        <source>The code changed while this run&apos;s sweep was going, so its runs may not be comparable. This one ran version %1 of %2.</source>
        <translation>此运行所属的参数扫描进行期间代码有改动，各运行可能不可比。此运行使用的是 %2 个版本中的第 %1 个。</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>An entry cannot contain “%1”, which would split it.</source>
        <translation>条目不能包含“%1”，否则会被拆开。</translation>
    </message>
    <message>
        <source>Row %1 needs a name.</source>
        <translation>第 %1 行需要名称。</translation>
    </message>
    <message>
        <source>%1 is set twice.</source>
        <translation>%1 设置了两次。</translation>
    </message>
    <message>
        <source>the comma in “%1” could be a decimal mark or could group digits</source>
        <translation>“%1”中的逗号既可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>the point in “%1” could be a decimal mark or could group digits</source>
        <translation>“%1”中的点既可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>“%1” is not an option such as --qos=high.</source>
        <translation>“%1”不是 --qos=high 这样的选项。</translation>
    </message>
    <message>
        <source>%1 cannot be added, since Stepwatch decides that itself.</source>
        <translation>不能添加 %1，因为它由 Stepwatch 自行决定。</translation>
    </message>
    <message>
        <source>A target needs a kind.</source>
        <translation>目标需要指定类型（kind）。</translation>
    </message>
    <message>
        <source>Choose the host to run on.</source>
        <translation>请选择要在哪台主机上运行。</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 列出了两次。</translation>
    </message>
    <message>
        <source>Write a number, or a type and a number such as a100:2.</source>
        <translation>请填写数量，或型号加数量，如 a100:2。</translation>
    </message>
    <message>
        <source>Write a size such as 500M or 64G.</source>
        <translation>请填写大小，如 500M 或 64G。</translation>
    </message>
    <message>
        <source>Write minutes, hours:minutes:seconds, or days-hours.</source>
        <translation>请按“分钟”“时:分:秒”或“天-时”的格式填写。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>应为 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a path within the working folder.</source>
        <translation>“%1”不是工作文件夹内的路径。</translation>
    </message>
    <message>
        <source>it has more spans than the limit of %1</source>
        <translation>区间数超过了上限 %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 GB</source>
        <translation>大小超过了 4 GB 的上限</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it has no list of events</source>
        <translation>缺少事件列表</translation>
    </message>
    <message>
        <source>it is cut off at offset %1</source>
        <translation>在偏移量 %1 处被截断</translation>
    </message>
    <message>
        <source>%1 of its events are not JSON</source>
        <translation>其中 %1 个事件不是有效的 JSON</translation>
    </message>
    <message>
        <source>The trace %1 cannot be read: %2.</source>
        <translation>无法读取跟踪 %1：%2。</translation>
    </message>
    <message>
        <source>Only part of the trace %1 is shown: %2.</source>
        <translation>跟踪 %1 只显示了一部分：%2。</translation>
    </message>
    <message>
        <source>The trace %1 is left out: the run has more spans than the limit of %2. Open it by itself.</source>
        <translation>已略去跟踪 %1：此运行的区间数超过了上限 %2。请单独打开它。</translation>
    </message>
    <message>
        <source>the profiler recorded no time for %1 of its spans</source>
        <translation>分析器未记录其中 %1 个区间的时间</translation>
    </message>
    <message>
        <source>one event is longer than the limit of 16 MB</source>
        <translation>有一个事件超过了 16 MB 的上限</translation>
    </message>
    <message>
        <source>it is not JSON at offset %1</source>
        <translation>偏移量 %1 处不是有效的 JSON</translation>
    </message>
    <message>
        <source>The trainer silently ignores %1.</source>
        <translation>训练器会静默忽略 %1。</translation>
    </message>
    <message>
        <source>These trainers start one process for each device by themselves. Leave torchrun out.</source>
        <translation>这些训练器会自行为每个设备启动一个进程。请去掉 torchrun。</translation>
    </message>
    <message>
        <source>The trainer takes only one of %1.</source>
        <translation>训练器只接受 %1 中的一个。</translation>
    </message>
    <message>
        <source>On the CPU, the trainer needs --devices.</source>
        <translation>在 CPU 上，训练器需要 --devices。</translation>
    </message>
    <message>
        <source>The Machine page overrides %1.</source>
        <translation>“机器”页会覆盖 %1。</translation>
    </message>
    <message>
        <source>%1 cannot override %2. Turn it off on the Machine page.</source>
        <translation>%1 无法覆盖 %2。请在“机器”页将其关闭。</translation>
    </message>
    <message>
        <source>MASTER_PORT overrides the port on the Machine page.</source>
        <translation>MASTER_PORT 会覆盖“机器”页中的端口。</translation>
    </message>
    <message>
        <source>the entry is too long</source>
        <translation>该条目过长</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>无法复制 %1：%2</translation>
    </message>
    <message>
        <source>Cannot look at the files in %1: %2</source>
        <translation>无法查看 %1 中的文件：%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Nothing was launched, since the copy would destroy these files in %1, which no launch put there as they are now. Fetch, move or delete them, or name them in .gitignore.
%2</source>
        <translation>未启动任何运行，因为复制会毁掉 %1 中的以下文件，而它们当前的内容并非由启动放入。请取回、移走或删除它们，或将其写入 .gitignore。
%2</translation>
    </message>
    <message>
        <source>copy_also names %1, which is not there.</source>
        <translation>copy_also 所列的 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 would be left out, since git ignores it. Name it in copy_also.</source>
        <translation>%1 被 git 忽略，因此不会复制。请将其写入 copy_also。</translation>
    </message>
    <message>
        <source>Was called “%1”.</source>
        <translation>曾用名“%1”。</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 应为 %2，实际却是 %3</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number from 0 to a million</source>
        <translation>0 到一百万之间的数字</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 is a workspace of version %2, which needs a newer Stepwatch.</source>
        <translation>%1 是版本 %2 的工作区，需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>%1 is not a workspace: it lacks “workspace_version”: %2.</source>
        <translation>%1 不是工作区：缺少“workspace_version”: %2。</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>已将其保留为 %1。</translation>
    </message>
    <message>
        <source>use spaces here, not a tab</source>
        <translation>此处请使用空格，而不是制表符</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>此引号未闭合</translation>
    </message>
    <message>
        <source>inside brackets, ${…} needs quotes</source>
        <translation>在括号内，${…} 需要加引号</translation>
    </message>
    <message>
        <source>this bracket is never closed, or its items lack a comma</source>
        <translation>此括号未闭合，或其中各项之间缺少逗号</translation>
    </message>
    <message>
        <source>a key needs a colon and a space after it</source>
        <translation>键后面需要半角冒号和空格</translation>
    </message>
    <message>
        <source>a key cannot stand here: check the indentation and the line above, or quote text that contains “: ”</source>
        <translation>此处不能出现键：请检查缩进和上一行，或给含有“: ”的文本加上引号</translation>
    </message>
    <message>
        <source>a key was expected: check the indentation and the quotes</source>
        <translation>此处应为键：请检查缩进和引号</translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation>此处开始了第二个文档</translation>
    </message>
    <message>
        <source>the trainer refuses the tag %1</source>
        <translation>训练器不接受标签 %1</translation>
    </message>
    <message>
        <source>*%1 needs a complete value marked &amp;%1 before it</source>
        <translation>*%1 之前需要有一个以 &amp;%1 标记的完整值</translation>
    </message>
    <message>
        <source>it is too large for a config: over %L1 values or %2 MB, with aliases written out</source>
        <translation>作为配置文件过大：展开别名后超过 %L1 个值或 %2 MB</translation>
    </message>
    <message>
        <source>&amp;%1 marks a second value</source>
        <translation>&amp;%1 标记了第二个值</translation>
    </message>
    <message>
        <source>a key must be a single value</source>
        <translation>键必须是单个值</translation>
    </message>
    <message>
        <source>%1 needs quotes</source>
        <translation>%1 需要加引号</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map, or a list of maps</source>
        <translation>&lt;&lt; 只接受映射或映射列表</translation>
    </message>
    <message>
        <source>%1 looks like no config that Stepwatch knows. Name its kind with --kind.</source>
        <translation>%1 不像是 Stepwatch 能识别的配置。请用 --kind 指定其类型。</translation>
    </message>
    <message>
        <source>No errors.</source>
        <translation>没有错误。</translation>
    </message>
    <message>
        <source>--steps takes a whole number from 0 to %1.</source>
        <translation>--steps 需要 0 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>--start-time takes a number of seconds since 1970.</source>
        <translation>--start-time 需要自 1970 年起的秒数。</translation>
    </message>
    <message>
        <source>Check a config or a run file, and show what the trainer will do with it</source>
        <translation>检查配置或运行文件，并显示训练器将如何处理它</translation>
    </message>
    <message>
        <source>The file to check</source>
        <translation>要检查的文件</translation>
    </message>
    <message>
        <source>Detected when not given</source>
        <translation>未指定时自动检测</translation>
    </message>
    <message>
        <source>The run file&apos;s, or else pytorch, when not given</source>
        <translation>未指定时取运行文件中的设置，否则为 pytorch</translation>
    </message>
    <message>
        <source>How many steps of each mode the JSON covers</source>
        <translation>JSON 涵盖每种模式的多少步</translation>
    </message>
    <message>
        <source>When step 0 begins, in seconds since 1970; now when not given</source>
        <translation>第 0 步的开始时间，以自 1970 年起的秒数表示；未指定时为当前时间</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These subcommands need none:</source>
        <translation>没有可用于打开窗口的显示环境。以下子命令不需要显示环境：</translation>
    </message>
    <message>
        <source>Could not write the output.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>series %1, points %2, tensors %3, histograms %4</source>
        <translation>序列 %1，数据点 %2，张量 %3，直方图 %4</translation>
    </message>
    <message>
        <source>In all: runs %1, %2</source>
        <translation>总计：运行 %1，%2</translation>
    </message>
    <message>
        <source>A folder of logs, a run folder or one log file; elsewhere, host:path or s3://bucket/path</source>
        <translation>日志文件夹、运行文件夹或单个日志文件；位于别处时写 host:path 或 s3://bucket/path</translation>
    </message>
    <message>
        <source>Turn printed lines into metrics, as with “step {step} * loss: {loss}”</source>
        <translation>将打印的行转为指标，如“step {step} * loss: {loss}”</translation>
    </message>
    <message>
        <source>Name the columns of a GPU log that lacks nvidia-smi&apos;s header</source>
        <translation>为缺少 nvidia-smi 表头的 GPU 日志指定列名</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>路径为空。</translation>
    </message>
    <message>
        <source>%1 This is what had been fetched by %2.</source>
        <translation>%1 这是截至 %2 已获取的内容。</translation>
    </message>
    <message>
        <source>There are no logs under %1.</source>
        <translation>%1 下没有日志。</translation>
    </message>
    <message>
        <source>Load logs as the window would, and count what they hold</source>
        <translation>以与窗口相同的方式加载日志，并统计其内容</translation>
    </message>
    <message>
        <source>Print every logged row</source>
        <translation>输出记录的每一行</translation>
    </message>
    <message>
        <source>The kind of row</source>
        <translation>行的类型</translation>
    </message>
    <message>
        <source>Only runs that match this regular expression</source>
        <translation>仅限匹配此正则表达式的运行</translation>
    </message>
    <message>
        <source>Only tags that match this regular expression</source>
        <translation>仅限匹配此正则表达式的标签</translation>
    </message>
    <message>
        <source>Keep printing new rows as they are written</source>
        <translation>持续输出新写入的行</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>未检查：%1。%2</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有诊断结果。</translation>
    </message>
    <message>
        <source>Run the rules over logs, and say what went wrong</source>
        <translation>对日志应用规则，并指出问题所在</translation>
    </message>
    <message>
        <source>Thresholds from this file, in place of those set in the window</source>
        <translation>使用此文件中的阈值，代替窗口中设置的阈值</translation>
    </message>
    <message>
        <source>Print JSON: a list, or with --follow one object a line</source>
        <translation>输出 JSON：一个列表；使用 --follow 时则每行一个对象</translation>
    </message>
    <message>
        <source>Keep printing new findings, and stop runs for the rules that are set to</source>
        <translation>持续输出新的诊断结果，并按设为停止运行的规则停止运行</translation>
    </message>
    <message>
        <source>There is no display to ask on.</source>
        <translation>没有可用于询问的显示环境。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1. The output is in %2</source>
        <translation>%1。输出位于 %2</translation>
    </message>
    <message>
        <source>The run&apos;s folder, or host:folder</source>
        <translation>运行的文件夹，或 host:folder</translation>
    </message>
    <message>
        <source>Start a run and print its folder</source>
        <translation>启动运行并输出其文件夹</translation>
    </message>
    <message>
        <source>The run file</source>
        <translation>运行文件</translation>
    </message>
    <message>
        <source>Wait for the job and exit with its status</source>
        <translation>等待作业结束，并以其状态码退出</translation>
    </message>
    <message>
        <source>Check the run file and print the job&apos;s scripts, but start nothing</source>
        <translation>检查运行文件并输出作业脚本，但不启动任何内容</translation>
    </message>
    <message>
        <source>Print the state of a launched run</source>
        <translation>输出已启动运行的状态</translation>
    </message>
    <message>
        <source>End a run and everything that it started</source>
        <translation>结束运行及其启动的所有进程</translation>
    </message>
    <message>
        <source>Have Slurm run a job again</source>
        <translation>让 Slurm 再次运行作业</translation>
    </message>
    <message>
        <source>Report a host&apos;s Python, GPUs, Slurm and free disk</source>
        <translation>报告主机的 Python、GPU、Slurm 和可用磁盘空间</translation>
    </message>
    <message>
        <source>As for ssh, or &quot;&quot; for this machine</source>
        <translation>写法同 ssh，或用 &quot;&quot; 表示本机</translation>
    </message>
    <message>
        <source>List the launched runs, oldest first</source>
        <translation>列出已启动的运行，最早的在前</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>窗口的配色</translation>
    </message>
    <message>
        <source>The language of the window</source>
        <translation>窗口的语言</translation>
    </message>
    <message>
        <source>--size “%1” is not a size such as 1280x720, of at most 8192 a side.</source>
        <translation>--size“%1”不是有效的尺寸，应形如 1280x720，且每边不超过 8192。</translation>
    </message>
    <message>
        <source>Set up, launch and watch training runs. With no subcommand, opens the window.</source>
        <translation>配置、启动并监视训练运行。不带子命令时打开窗口。</translation>
    </message>
    <message>
        <source>Folders of logs, also as host:folder; log files, workspaces, configs or run files</source>
        <translation>日志文件夹（也可写成 host:folder）、日志文件、工作区、配置或运行文件</translation>
    </message>
    <message>
        <source>The same, as TensorBoard spells it</source>
        <translation>作用相同，采用 TensorBoard 的写法</translation>
    </message>
    <message>
        <source>Launch three small trainings and watch them</source>
        <translation>启动三个小型训练并监视它们</translation>
    </message>
    <message>
        <source>Save a picture of the window once loading is done</source>
        <translation>加载完成后保存窗口截图</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>要写入的图像</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>The runs of this sweep ran %1 versions of the code, since it changed while they waited. “stepwatch runs” tells which ran which.</source>
        <translation>由于排队期间代码有改动，此参数扫描的运行使用了 %1 个版本的代码。“stepwatch runs”会列出各自的版本。</translation>
    </message>
    <message>
        <source> [code version %1 of %2]</source>
        <translation> [代码版本 %1/%2]</translation>
    </message>
    <message>
        <source>A folder of logs, a run folder, one log file or a workspace; elsewhere, host:path or s3://bucket/path</source>
        <translation>日志文件夹、运行文件夹、单个日志文件或工作区；位于别处时写 host:path 或 s3://bucket/path</translation>
    </message>
    <message>
        <source>The view to show, in place of Metrics or the workspace&apos;s own</source>
        <translation>要显示的视图，代替“指标”或工作区自带的视图</translation>
    </message>
    <message>
        <source>this kind of data cannot be read from this format</source>
        <translation>无法从此格式读取这类数据</translation>
    </message>
    <message>
        <source>No command can be run where %1 lies.</source>
        <translation>无法在 %1 所在的位置运行命令。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>Unless these hosts share their runs folder, only Stepwatch can stop the other processes when the chief ends or one fails. If it is closed then, that waits until it is opened.</source>
        <translation>除非这些主机共享运行文件夹，否则当 chief 结束或某个进程失败时，只有 Stepwatch 能停止其他进程。如果届时 Stepwatch 已关闭，则要等到它再次打开。</translation>
    </message>
    <message>
        <source>%1 did not go through %2.</source>
        <translation>%1 不是通过 %2 提交的。</translation>
    </message>
    <message>
        <source>%1 has layout 1, which is older than any release of Stepwatch. Its logs are shown, but its state is not, and it cannot be stopped from here.</source>
        <translation>%1 使用布局 1，早于 Stepwatch 的任何发行版。其日志会显示，但状态不会显示，也无法从这里停止。</translation>
    </message>
    <message>
        <source>%1 was launched on “%2”, which needs a newer Stepwatch.</source>
        <translation>%1 是在“%2”上启动的，需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>The login node, if sbatch is not on this machine.</source>
        <translation>登录节点（本机没有 sbatch 时填写）。</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm 作业 %1</translation>
    </message>
    <message>
        <source>Put %1 back into Slurm&apos;s queue? A job that is running is ended first. What has been logged is kept.</source>
        <translation>要将 %1放回 Slurm 队列吗？正在运行的作业会先被结束。已记录的内容会保留。</translation>
    </message>
    <message>
        <source>%1 is damaged at offset %2: %3. Bytes skipped: %4.</source>
        <translation>%1 在偏移量 %2 处损坏：%3。已跳过的字节数：%4。</translation>
    </message>
    <message>
        <source>%1 is damaged in further places: %2.</source>
        <translation>%1 另有 %2 处损坏。</translation>
    </message>
    <message>
        <source>The files in %1 name more runs than the limit of %2. The later ones are left out.</source>
        <translation>%1 中的文件所含的运行数超过了上限 %2。靠后的运行已略去。</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>媒体</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>No run matches “%1”</source>
        <translation>没有运行匹配“%1”</translation>
    </message>
    <message>
        <source>Change or clear the filter above the list of runs.</source>
        <translation>请修改或清除运行列表上方的筛选条件。</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>未显示任何运行</translation>
    </message>
    <message>
        <source>Check a run in the list, or clear its filter.</source>
        <translation>请在列表中勾选运行，或清除筛选条件。</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>正在查找运行…</translation>
    </message>
    <message>
        <source>Press Reconnect to log in again.</source>
        <translation>点击“重新连接”以再次登录。</translation>
    </message>
    <message>
        <source>Stepwatch keeps looking, and shows its runs as soon as it can.</source>
        <translation>Stepwatch 会持续查找，并尽快显示其中的运行。</translation>
    </message>
    <message>
        <source>No logs in %1 yet</source>
        <translation>%1 中尚无日志</translation>
    </message>
    <message>
        <source>Runs appear here as soon as something writes them. For scripts that only print their numbers, use Run &gt; Metrics from printed lines.</source>
        <translation>一旦有日志写入，运行就会显示在这里。对于只打印数值的脚本，请使用“运行 &gt; 从打印的行提取指标”。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>There is no connection to %1, which does not affect the job.</source>
        <translation>未连接到 %1，但这不影响作业。</translation>
    </message>
    <message>
        <source>The workspace is not being remembered. %1</source>
        <translation>当前工作区不会被自动记住。%1</translation>
    </message>
    <message>
        <source>Aliases, notes and colours are kept with the workspace for now. %1</source>
        <translation>别名、备注和颜色暂时随工作区一起保存。%1</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8, so it cannot be passed on unchanged.</source>
        <translation>“%1”不是 UTF-8，因此无法原样传递。</translation>
    </message>
    <message>
        <source>%1 may have written further logs. “stepwatch job-logs” lists and adds them.</source>
        <translation>%1 可能还写入了其他日志。可用“stepwatch job-logs”列出并添加。</translation>
    </message>
    <message>
        <source>The job wrote %1 itself, so it stays part of the run.</source>
        <translation>%1 由作业自身写入，因此仍属于此运行。</translation>
    </message>
    <message>
        <source>%1 is not among the files offered to the run.</source>
        <translation>%1 不在为此运行推荐的文件之中。</translation>
    </message>
    <message>
        <source>%1 is not the folder of a launched run.</source>
        <translation>%1 不是已启动运行的文件夹。</translation>
    </message>
    <message>
        <source>List the logs that a run&apos;s job wrote, and those that it may have written</source>
        <translation>列出运行的作业已写入以及可能写入的日志</translation>
    </message>
    <message>
        <source>Make an offered file part of the run</source>
        <translation>将推荐的文件加入此运行</translation>
    </message>
    <message>
        <source>Decline an offered file</source>
        <translation>拒绝推荐的文件</translation>
    </message>
    <message>
        <source>Give either a run file, or a command after --, as in: stepwatch launch -- python train.py</source>
        <translation>请给出运行文件，或在 -- 之后给出命令，例如：stepwatch launch -- python train.py</translation>
    </message>
    <message>
        <source>In place of a run file: the command to start in the current folder</source>
        <translation>代替运行文件：要在当前文件夹中启动的命令</translation>
    </message>
    <message>
        <source>Tensors saved in %1 are not kept with the run.</source>
        <translation>保存在 %1 中的张量不会随运行一起保留。</translation>
    </message>
    <message>
        <source>%1 shows only the logs in its own folder, because its host has no Python 3.6 or later.</source>
        <translation>%1 只显示其自身文件夹中的日志，因为其主机没有 Python 3.6 或更高版本。</translation>
    </message>
    <message>
        <source>A job wrote so many files into %1 that they count as data, and not as logs.</source>
        <translation>作业向 %1 写入的文件过多，因此它们被视为数据而非日志。</translation>
    </message>
    <message>
        <source>The process that copied the logs of %1 ended early, so they may be cut short.</source>
        <translation>复制 %1 日志的进程提前结束，日志可能不完整。</translation>
    </message>
    <message>
        <source>Two runs had %1 open for writing at once, so it may mix their numbers.</source>
        <translation>两个运行同时打开 %1 进行写入，其中的数值可能混在一起。</translation>
    </message>
    <message>
        <source>%1 could not be copied into its run. Is the disk full?</source>
        <translation>无法将 %1 复制到其运行中。磁盘是否已满？</translation>
    </message>
    <message>
        <source>Cannot record the answer for %1: %2</source>
        <translation>无法记录对 %1 的答复：%2</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>各步</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>L1 norm</source>
        <translation>L1 范数</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2 范数</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>%1 of magnitudes</source>
        <translation>绝对值的%1</translation>
    </message>
    <message>
        <source>%1 loss</source>
        <translation>%1 损失</translation>
    </message>
    <message>
        <source>“stepwatch inspect” says why files were not read, and “stepwatch table” has one read.</source>
        <translation>“stepwatch inspect”会说明文件未被读取的原因，“stepwatch table”可让其被读取。</translation>
    </message>
    <message>
        <source>Give either --step or --count-rows.</source>
        <translation>--step 和 --count-rows 只能指定一个。</translation>
    </message>
    <message>
        <source>The column “%1” is given two uses.</source>
        <translation>列“%1”被指定了两种用途。</translation>
    </message>
    <message>
        <source>There is no table with a header, and there are no JSON lines, at %1.</source>
        <translation>%1 处既没有带表头的表格，也没有 JSON 行。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. It has: %3</source>
        <translation>%1 没有列“%2”。现有的列：%3</translation>
    </message>
    <message>
        <source>Nothing is remembered for %1.</source>
        <translation>没有为 %1 保存任何选择。</translation>
    </message>
    <message>
        <source>Read a table as a log from now on, and say what its columns are</source>
        <translation>今后将表格作为日志读取，并指定各列的用途</translation>
    </message>
    <message>
        <source>A table, a file of JSON lines, or a folder of those</source>
        <translation>表格、JSON 行文件，或包含它们的文件夹</translation>
    </message>
    <message>
        <source>The column with the step</source>
        <translation>步数所在的列</translation>
    </message>
    <message>
        <source>Number the rows from 0 instead</source>
        <translation>改为从 0 开始按行编号</translation>
    </message>
    <message>
        <source>Make a run of each of its values</source>
        <translation>为该列的每个值建立一个运行</translation>
    </message>
    <message>
        <source>Put its words before the tags</source>
        <translation>将该列的文字加在标签之前</translation>
    </message>
    <message>
        <source>It names the metric of each row</source>
        <translation>该列给出每行的指标名称</translation>
    </message>
    <message>
        <source>It is a metric, whatever its name</source>
        <translation>无论名称如何，该列都是指标</translation>
    </message>
    <message>
        <source>Do not read it</source>
        <translation>不读取该列</translation>
    </message>
    <message>
        <source>For every file of this name, wherever it lies</source>
        <translation>用于任何位置的所有同名文件</translation>
    </message>
    <message>
        <source>Let Stepwatch decide again</source>
        <translation>重新由 Stepwatch 决定</translation>
    </message>
    <message>
        <source>it is too large for a list of hyperparameters</source>
        <translation>它太大，不可能是超参数列表</translation>
    </message>
    <message>
        <source>the record is not valid</source>
        <translation>记录无效</translation>
    </message>
    <message>
        <source>some of its keys are past the limits on their number, length or depth</source>
        <translation>部分键超出了数量、长度或深度的上限</translation>
    </message>
    <message>
        <source>Logged with %1</source>
        <translation>由 %1 记录</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>项目：%1</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>分组：%1</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>its rows are out of order</source>
        <translation>其中的行顺序错乱</translation>
    </message>
    <message>
        <source>%1 has no run or project called “%2”.</source>
        <translation>%1 中没有名为“%2”的运行或项目。</translation>
    </message>
    <message>
        <source>Some files there were not taken for logs. To see why, or to have one read, use Run &gt; Tables and unread files.</source>
        <translation>其中一些文件未被当作日志。要查看原因或读取其中某个文件，请使用“运行 &gt; 表格和未读取的文件”。</translation>
    </message>
    <message>
        <source>the layout of charts names more than %1 tags</source>
        <translation>图表布局中的标签超过了 %1 个</translation>
    </message>
    <message>
        <source>a PR curve must have six rows of numbers</source>
        <translation>PR 曲线必须有六行数字</translation>
    </message>
    <message>
        <source>it has more thresholds than the limit of %1</source>
        <translation>阈值个数超过了上限 %1</translation>
    </message>
    <message>
        <source>it is not a valid WAV, FLAC, Ogg or MP3 file</source>
        <translation>它不是有效的 WAV、FLAC、Ogg 或 MP3 文件</translation>
    </message>
    <message>
        <source>it has more than %1 million samples</source>
        <translation>采样点超过了 %1 百万个</translation>
    </message>
    <message>
        <source>the table has more than %1 cells</source>
        <translation>表格的单元格超过了 %1 个</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>With %1, this step has more than the limit of %2 MB.</source>
        <translation>加上 %1，此步超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>it is no longer there</source>
        <translation>它已不存在</translation>
    </message>
    <message>
        <source>it has more files than the limit of %1</source>
        <translation>文件数超过了上限 %1</translation>
    </message>
    <message>
        <source>the file “%1” lies outside %2</source>
        <translation>文件“%1”位于 %2 之外</translation>
    </message>
    <message>
        <source>it is not a whole table with “columns” and “data”</source>
        <translation>它不是包含“columns”和“data”的完整表格</translation>
    </message>
    <message>
        <source>PulseAudio or PipeWire cannot play it: %1.</source>
        <translation>PulseAudio 或 PipeWire 无法播放：%1。</translation>
    </message>
    <message>
        <source>Logged audio</source>
        <translation>记录的音频</translation>
    </message>
    <message>
        <source>there is a zero byte here, so the file may be damaged</source>
        <translation>此处有一个零字节，文件可能已损坏</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 的 %2 中</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>It was raised from %1</source>
        <translation>该异常源自 %1</translation>
    </message>
    <message>
        <source>Lower the batch size and accumulate gradients, or use activation checkpointing.</source>
        <translation>请减小批次大小并累积梯度，或使用激活检查点。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. %1</source>
        <translation>GPU 显存不足。%1</translation>
    </message>
    <message>
        <source>%1 out of memory.</source>
        <translation>%1 显存不足。</translation>
    </message>
    <message>
        <source>%1 out of memory at %2.</source>
        <translation>%1 显存不足，发生在 %2。</translation>
    </message>
    <message>
        <source>It tried to allocate %1 with %2 free, and PyTorch held %3 of the GPU&apos;s %4.</source>
        <translation>尝试分配 %1 时仅剩 %2 可用，GPU 共有 %4，PyTorch 占用了 %3。</translation>
    </message>
    <message>
        <source>That one tensor is larger than the whole GPU, so check its shape.</source>
        <translation>仅这一个张量就超过了 GPU 的全部显存，请检查其形状。</translation>
    </message>
    <message>
        <source>Much of that GPU&apos;s memory is held by something else, such as another process. Take a free GPU.</source>
        <translation>该 GPU 的大量显存另有占用，例如被其他进程占用。请换用空闲的 GPU。</translation>
    </message>
    <message>
        <source>Enough is reserved, but in fragments. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</source>
        <translation>预留的显存足够，但已碎片化。请设置 PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True。</translation>
    </message>
    <message>
        <source>Use fewer DataLoader workers or a smaller batch, keep less in memory, or ask for more.</source>
        <translation>请减少 DataLoader 工作进程或减小批次，减少内存中保留的内容，或申请更多内存。</translation>
    </message>
    <message>
        <source>The host ran out of memory. %1</source>
        <translation>主机内存不足。%1</translation>
    </message>
    <message>
        <source>torch.save could not write its file, probably because the disk is full. %1</source>
        <translation>torch.save 无法写入文件，很可能是因为磁盘已满。%1</translation>
    </message>
    <message>
        <source>The disk is full. %1</source>
        <translation>磁盘已满。%1</translation>
    </message>
    <message>
        <source>Make room, or keep fewer checkpoints. The file that was being written is not whole.</source>
        <translation>请腾出空间，或少保留一些检查点。当时正在写入的文件不完整。</translation>
    </message>
    <message>
        <source>A gloo collective timed out. %1</source>
        <translation>gloo 集合通信超时。%1</translation>
    </message>
    <message>
        <source>An NCCL collective timed out. %1</source>
        <translation>NCCL 集合通信超时。%1</translation>
    </message>
    <message>
        <source>The ranks timed out waiting for each other. %1</source>
        <translation>各 rank 相互等待超时。%1</translation>
    </message>
    <message>
        <source>Every rank must make the same collective calls. Look for one that hangs, has fewer batches, or validates or saves by itself.</source>
        <translation>每个 rank 必须执行相同的集合通信调用。请查找卡住、批次较少，或单独进行验证或保存的 rank。</translation>
    </message>
    <message>
        <source>It lost another rank, whose console tells no cause. %1</source>
        <translation>与另一个 rank 失去联系，其控制台未显示原因。%1</translation>
    </message>
    <message>
        <source>The DataLoader&apos;s workers lack shared memory. Enlarge /dev/shm, or use fewer of them.</source>
        <translation>DataLoader 的工作进程缺少共享内存。请增大 /dev/shm，或减少工作进程。</translation>
    </message>
    <message>
        <source>The host ran out of memory, and the kernel&apos;s OOM killer ended it.</source>
        <translation>主机内存不足，内核的 OOM killer 终止了进程。</translation>
    </message>
    <message>
        <source>It was killed, cause unknown (SIGKILL).</source>
        <translation>进程被强制终止，原因未知（SIGKILL）。</translation>
    </message>
    <message>
        <source>It crashed with a segmentation fault (%1).</source>
        <translation>进程因段错误而崩溃（%1）。</translation>
    </message>
    <message>
        <source>Native code aborted it (%1).</source>
        <translation>原生代码中止了进程（%1）。</translation>
    </message>
    <message>
        <source>It crashed with a bus error (%1), as when shared memory runs out.</source>
        <translation>进程因总线错误而崩溃（%1），共享内存耗尽时就会如此。</translation>
    </message>
    <message>
        <source>It used an instruction that this processor lacks (%1).</source>
        <translation>进程使用了此处理器不支持的指令（%1）。</translation>
    </message>
    <message>
        <source>Native code divided by zero (%1).</source>
        <translation>原生代码发生除零错误（%1）。</translation>
    </message>
    <message>
        <source>With PYTHONFAULTHANDLER=1 in the environment, Python prints the line at which it happens.</source>
        <translation>在环境变量中设置 PYTHONFAULTHANDLER=1 后，Python 会打印出错的行。</translation>
    </message>
    <message>
        <source>It was ended by the signal %1, which Stepwatch did not send.</source>
        <translation>进程被信号 %1 终止，该信号并非 Stepwatch 发送。</translation>
    </message>
    <message>
        <source>It was preempted. %1</source>
        <translation>作业被抢占。%1</translation>
    </message>
    <message>
        <source>It ran out of memory on its host. %1</source>
        <translation>作业在其主机上内存不足。%1</translation>
    </message>
    <message>
        <source>Ask for more time, or go on from its last checkpoint.</source>
        <translation>请申请更多时间，或从最近的检查点继续。</translation>
    </message>
    <message>
        <source>Ask for more memory, or use fewer DataLoader workers.</source>
        <translation>请申请更多内存，或减少 DataLoader 工作进程。</translation>
    </message>
    <message>
        <source>Go on from its last checkpoint.</source>
        <translation>请从最近的检查点继续。</translation>
    </message>
    <message>
        <source>Rank %1 failed first. %2</source>
        <translation>rank %1 最先失败。%2</translation>
    </message>
    <message>
        <source>The others were probably waiting for rank %1.</source>
        <translation>其他 rank 很可能在等待 rank %1。</translation>
    </message>
    <message>
        <source>It was at %1.</source>
        <translation>当时执行到 %1。</translation>
    </message>
    <message>
        <source>It exited with code %1, and no exception.</source>
        <translation>进程以退出码 %1 退出，没有异常。</translation>
    </message>
    <message>
        <source>It failed, cause unknown.</source>
        <translation>运行失败，原因未知。</translation>
    </message>
    <message>
        <source>Its last line was “%1”.</source>
        <translation>其最后一行输出为“%1”。</translation>
    </message>
    <message>
        <source>Not in the trace</source>
        <translation>不在跟踪中</translation>
    </message>
    <message>
        <source>Nothing: the next kernel was already queued</source>
        <translation>无：下一个内核已在队列中</translation>
    </message>
    <message>
        <source>Python code between operators</source>
        <translation>算子之间的 Python 代码</translation>
    </message>
    <message>
        <source>The other ranks wait for rank %1: it comes last to their collectives, which costs each of them %2 % of the traced time.</source>
        <translation>其他 rank 在等待 rank %1：它最后到达集合通信，使其他每个 rank 耗费了跟踪时长的 %2 %。</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>参见 %1。</translation>
    </message>
    <message>
        <source>It shows in %1 other places too.</source>
        <translation>另有 %1 处也出现此情况。</translation>
    </message>
    <message>
        <source>Memory of the job</source>
        <translation>作业的内存</translation>
    </message>
    <message>
        <source>--until-ended needs --follow.</source>
        <translation>--until-ended 需要与 --follow 一起使用。</translation>
    </message>
    <message>
        <source>No run there was launched by Stepwatch or has a tracker, so none will tell its end.</source>
        <translation>那里的运行都不是由 Stepwatch 启动的，也没有跟踪工具，因此都不会报告结束。</translation>
    </message>
    <message>
        <source>With --follow: exit once the runs have ended</source>
        <translation>与 --follow 一起使用：运行全部结束后退出</translation>
    </message>
    <message>
        <source>Waiting for the job to end by itself, since it may be writing a checkpoint. “stepwatch stop --now” kills it.</source>
        <translation>作业可能正在写入检查点，正在等待其自行结束。“stepwatch stop --now”可将其强制终止。</translation>
    </message>
    <message>
        <source>%1 Name a checkpoint with --checkpoint, or &quot;&quot; for none.</source>
        <translation>%1 请用 --checkpoint 指定检查点，或用 &quot;&quot; 表示不使用。</translation>
    </message>
    <message>
        <source>Another run may have written %1. Name a checkpoint with --checkpoint, or &quot;&quot; for none.</source>
        <translation>%1 可能是其他运行写入的。请用 --checkpoint 指定检查点，或用 &quot;&quot; 表示不使用。</translation>
    </message>
    <message>
        <source>No checkpoint is given or known, so the same command runs again.</source>
        <translation>没有指定或已知的检查点，因此将再次执行同一命令。</translation>
    </message>
    <message>
        <source>The checkpoint is %1.</source>
        <translation>检查点为 %1。</translation>
    </message>
    <message>
        <source>Kill it, with no time to write a checkpoint</source>
        <translation>强制终止，不留写入检查点的时间</translation>
    </message>
    <message>
        <source>Start a new attempt of a run that has failed or was stopped</source>
        <translation>为失败或已停止的运行开始新的尝试</translation>
    </message>
    <message>
        <source>Go on from this one, and not from the newest whole one</source>
        <translation>从此检查点继续，而不是从最新的完整检查点继续</translation>
    </message>
    <message>
        <source>To add to the command, such as --load {checkpoint}</source>
        <translation>要追加到命令的内容，例如 --load {checkpoint}</translation>
    </message>
    <message>
        <source>Give the URL on the standard input.</source>
        <translation>请通过标准输入提供 URL。</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>测试消息已发送。</translation>
    </message>
    <message>
        <source>The webhook is on, for %1.</source>
        <translation>Webhook 已开启，服务为 %1。</translation>
    </message>
    <message>
        <source>No webhook is set.</source>
        <translation>未设置 Webhook。</translation>
    </message>
    <message>
        <source>Set or test where word goes when a run ends</source>
        <translation>设置或测试运行结束时通知发往何处</translation>
    </message>
    <message>
        <source>Read its URL from the standard input</source>
        <translation>从标准输入读取其 URL</translation>
    </message>
    <message>
        <source>The form of the messages, if the URL does not tell</source>
        <translation>消息的格式（无法从 URL 判断时）</translation>
    </message>
    <message>
        <source>Tell of a job that writes nothing for so long; 0 for never</source>
        <translation>作业无输出达到此时长时通知；0 表示从不</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试消息</translation>
    </message>
    <message>
        <source>Forget its URL</source>
        <translation>清除其 URL</translation>
    </message>
    <message>
        <source>Give a number from 0 to %1.</source>
        <translation>请输入 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Several SSH hosts cannot agree on a retry by themselves. Use Resume instead.</source>
        <translation>多台 SSH 主机无法自行协调重试。请改用“续训”。</translation>
    </message>
    <message>
        <source>It was asked to stop, and has time to write a checkpoint.</source>
        <translation>已请求其停止，并留有写入检查点的时间。</translation>
    </message>
    <message>
        <source>It is being resumed already, or %1 cannot be made.</source>
        <translation>该运行已在续训，或无法创建 %1。</translation>
    </message>
    <message>
        <source>Two attempts have failed alike without progress, so it is not retried.</source>
        <translation>两次尝试均以相同方式失败且没有进展，因此不再重试。</translation>
    </message>
    <message>
        <source>%1 is a part of %2. Resume that.</source>
        <translation>%1 是 %2 的一部分。请对后者续训。</translation>
    </message>
    <message>
        <source>%1 has finished, so there is nothing to resume.</source>
        <translation>%1 已完成，无需续训。</translation>
    </message>
    <message>
        <source>There is no checkpoint %1.</source>
        <translation>检查点 %1 不存在。</translation>
    </message>
    <message>
        <source>It takes the place of {checkpoint} in the command.</source>
        <translation>它将替换命令中的 {checkpoint}。</translation>
    </message>
    <message>
        <source>It is handed to %1, with no change to the script.</source>
        <translation>它将传给 %1，无需修改脚本。</translation>
    </message>
    <message>
        <source>It is handed to the script&apos;s own option %1.</source>
        <translation>它将传给脚本自身的选项 %1。</translation>
    </message>
    <message>
        <source>No way to hand it to this script is known, so the script has to find it by itself. If it has an option for that, add it, as in: --load {checkpoint}</source>
        <translation>不知道如何将它传给此脚本，因此脚本必须自行找到它。如果脚本有相应的选项，请添加，例如：--load {checkpoint}</translation>
    </message>
    <message>
        <source>The run&apos;s files cannot be listed. %1</source>
        <translation>无法列出该运行的文件。%1</translation>
    </message>
    <message>
        <source>Slurm no longer knows job %1. Use Resume or Run again.</source>
        <translation>Slurm 中已没有作业 %1 的记录。请使用“续训”或“再次运行”。</translation>
    </message>
    <message>
        <source>The webhook needs a whole URL that begins with https:// or http://.</source>
        <translation>Webhook 需要以 https:// 或 http:// 开头的完整 URL。</translation>
    </message>
    <message>
        <source>The webhook&apos;s service must be one of %1.</source>
        <translation>Webhook 的服务必须是 %1 之一。</translation>
    </message>
    <message>
        <source>The minutes of silence must be a number, or 0 for never.</source>
        <translation>静默分钟数必须是数字，0 表示从不。</translation>
    </message>
    <message>
        <source>The webhook did not take the message: %1</source>
        <translation>Webhook 未接受该消息：%1</translation>
    </message>
    <message>
        <source>This is a test from Stepwatch. Word of your runs will arrive here.</source>
        <translation>这是来自 Stepwatch 的测试消息。运行的通知将发送到这里。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>It differs, but its text was not kept, since the code is so large.</source>
        <translation>该文件有差异，但由于代码过大，未保留其文本。</translation>
    </message>
    <message>
        <source>It is empty, or differs only in a secret or in its last line end.</source>
        <translation>该文件为空，或仅在机密信息或末尾换行符上有差异。</translation>
    </message>
    <message>
        <source>Uncommitted changes to %1</source>
        <translation>%1 的未提交更改</translation>
    </message>
    <message>
        <source>another commit</source>
        <translation>不同的提交</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n 个源文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n 个软件包</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · 剩余 %2</translation>
    </message>
    <message>
        <source>At this speed, it needs %1 more than its time limit leaves. Make sure that it writes checkpoints, and resume it afterwards.</source>
        <translation>按当前速度，所需时间将超出时间限制 %1。请确保它会写入检查点，并在之后续训。</translation>
    </message>
    <message>
        <source>Its list of packages needs a newer Stepwatch.</source>
        <translation>其软件包列表需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>Its source files need a newer Stepwatch.</source>
        <translation>其源文件需要更新版本的 Stepwatch。</translation>
    </message>
    <message>
        <source>The record of its source files is damaged.</source>
        <translation>其源文件的记录已损坏。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Last logged %1</source>
        <translation>最后记录：%1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>%1 s/step</source>
        <translation>%1 秒/步</translation>
    </message>
    <message>
        <source>%1 of %2 epochs</source>
        <translation>%1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>It cannot be handed over: the script gets its option %1, and chooses a checkpoint by itself.</source>
        <translation>无法传入该检查点：脚本会收到其选项 %1，并自行选择检查点。</translation>
    </message>
    <message>
        <source>Nothing was changed, since there is no such run.</source>
        <translation>没有这样的运行，因此未作任何更改。</translation>
    </message>
    <message>
        <source>That is %1 runs. Name the folder of one, or choose it with --where.</source>
        <translation>这是 %1 个运行。请指定其中一个的文件夹，或用 --where 选择。</translation>
    </message>
    <message>
        <source>Give either --archive or --unarchive.</source>
        <translation>请只给出 --archive 或 --unarchive 之一。</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Show or change the tags, project and archiving of runs</source>
        <translation>显示或更改运行的标记、项目和归档状态</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>要添加的标记</translation>
    </message>
    <message>
        <source>A tag to take away</source>
        <translation>要移除的标记</translation>
    </message>
    <message>
        <source>Move them to this project, or with &quot;&quot; back to their own</source>
        <translation>移到此项目；用 &quot;&quot; 则移回其自身的项目</translation>
    </message>
    <message>
        <source>Hide them from the window and from reports</source>
        <translation>在窗口和报告中隐藏</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>恢复显示</translation>
    </message>
    <message>
        <source>Show or change the note and alias of a run</source>
        <translation>显示或更改运行的备注和别名</translation>
    </message>
    <message>
        <source>The new note</source>
        <translation>新的备注</translation>
    </message>
    <message>
        <source>Add it as a further line, to any number of runs</source>
        <translation>作为新的一行追加，可用于任意多个运行</translation>
    </message>
    <message>
        <source>What to call the run</source>
        <translation>运行的名称</translation>
    </message>
    <message>
        <source>These runs have no charts.</source>
        <translation>这些运行没有图表。</translation>
    </message>
    <message>
        <source>No chart matches --tag “%1”.</source>
        <translation>没有图表匹配 --tag“%1”。</translation>
    </message>
    <message>
        <source>The report has the first %1 of %2 charts. Choose others with --tag.</source>
        <translation>报告包含 %2 个图表中的前 %1 个。可用 --tag 选择其他图表。</translation>
    </message>
    <message>
        <source>Write charts, the table, findings and notes into one HTML file</source>
        <translation>把图表、表格、发现和备注写入一个 HTML 文件</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Only charts that match this regular expression</source>
        <translation>仅匹配此正则表达式的图表</translation>
    </message>
    <message>
        <source>In place of the name of PATH</source>
        <translation>代替 PATH 的名称</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, as in “lr &lt; 0.05 and tag:baseline”</source>
        <translation>仅通过此筛选的运行，如“lr &lt; 0.05 and tag:baseline”</translation>
    </message>
    <message>
        <source>at step</source>
        <translation>所在步</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Last point</source>
        <translation>最后的点</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>%1 最新值</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>%1 最小值</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>%1 最大值</translation>
    </message>
    <message>
        <source>Read by PerfZero’s benchmark.py, as flags on its command line.</source>
        <translation>由 PerfZero 的 benchmark.py 作为命令行参数读取。</translation>
    </message>
    <message>
        <source>Read by Stepwatch’s hook, which attaches to a PyTorch script with Record tensors, and by smdebug.</source>
        <translation>由 Stepwatch 的钩子（通过“记录张量”附加到 PyTorch 脚本）和 smdebug 读取。</translation>
    </message>
    <message>
        <source>Read as static_config.yaml by the trainers of vision-lstm, MIM-Refiner and UPT.</source>
        <translation>由 vision-lstm、MIM-Refiner 和 UPT 的训练器作为 static_config.yaml 读取。</translation>
    </message>
    <message>
        <source>Read by Stepwatch’s hook, which attaches to a PyTorch script with Record tensors, and by smdebug’s profiler.</source>
        <translation>由 Stepwatch 的钩子（通过“记录张量”附加到 PyTorch 脚本）和 smdebug 的性能分析器读取。</translation>
    </message>
    <message>
        <source>%1 is in the grid too.</source>
        <translation>%1 也在网格中。</translation>
    </message>
    <message>
        <source>A list needs one or more plain values.</source>
        <translation>列表需要一个或多个简单值。</translation>
    </message>
    <message>
        <source>Write a range as 0.1 to 0.5 or as 1e-5 to 1e-2 log, or list some values.</source>
        <translation>请把范围写成 0.1 to 0.5 或 1e-5 to 1e-2 log，或列出若干值。</translation>
    </message>
    <message>
        <source>A range needs two numbers, as in {&quot;min&quot;: 0.1, &quot;max&quot;: 0.5}.</source>
        <translation>范围需要两个数，如 {&quot;min&quot;: 0.1, &quot;max&quot;: 0.5}。</translation>
    </message>
    <message>
        <source>“%1” has no place here. A range has &quot;min&quot;, &quot;max&quot; and &quot;log&quot;: true.</source>
        <translation>此处不能有“%1”。范围包含 &quot;min&quot;、&quot;max&quot; 和 &quot;log&quot;: true。</translation>
    </message>
    <message>
        <source>A range goes from a lower number to a higher one, each of at most 1e15.</source>
        <translation>范围应从较小的数到较大的数，且都不超过 1e15。</translation>
    </message>
    <message>
        <source>A logarithmic range has to start above 0.</source>
        <translation>对数范围必须从大于 0 的数开始。</translation>
    </message>
    <message>
        <source>Whole bounds give whole values, so only %1 and %2. List those two, or write %1.0 for the fractions between them.</source>
        <translation>整数边界得到整数值，因此只有 %1 和 %2。请直接列出这两个值，或写成 %1.0 以得到其间的小数。</translation>
    </message>
    <message>
        <source>mean and range of runs</source>
        <translation>各运行的均值和范围</translation>
    </message>
    <message>
        <source>mean of runs ± one standard deviation</source>
        <translation>各运行的均值 ± 一个标准差</translation>
    </message>
    <message>
        <source>window of %1 points</source>
        <translation>%1 个点的窗口</translation>
    </message>
    <message>
        <source>smoothing %L1</source>
        <translation>平滑 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>条件：%1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Drag to zoom, and double-click to go back. A click on a name hides it. Long curves keep the lowest and the highest value of each stretch.</source>
        <translation>拖动可缩放，双击可还原。点击名称可将其隐藏。长曲线保留每一段的最低值和最高值。</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>对数 y</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Hyperparameters that all share</source>
        <translation>所有运行共有的超参数</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) had not been examined yet.</source>
        <translation>
            <numerusform>有 %n 个运行尚未检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>%1, with uncommitted changes</source>
        <translation>%1，含未提交的更改</translation>
    </message>
    <message>
        <source>A report needs 1 to %1 runs, and this has %2. Choose some with a filter.</source>
        <translation>报告需要 1 到 %1 个运行，当前有 %2 个。请用筛选选择一些。</translation>
    </message>
    <message>
        <source>A report may have %1 charts, and this has %2.</source>
        <translation>报告最多可有 %1 个图表，当前有 %2 个。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>此引号没有闭合。</translation>
    </message>
    <message>
        <source>This ) has no ( before it.</source>
        <translation>此 ) 之前没有 (。</translation>
    </message>
    <message>
        <source>Write %1 with a point.</source>
        <translation>请用小数点写成 %1。</translation>
    </message>
    <message>
        <source>A condition has one comparison. Join two with “and”, or put the value in quotes.</source>
        <translation>一个条件只有一次比较。请用“and”连接两个条件，或给值加引号。</translation>
    </message>
    <message>
        <source>Put “and” or “or” before “%1”, or quotes around a text with spaces.</source>
        <translation>请在“%1”前加“and”或“or”，或给含空格的文本加引号。</translation>
    </message>
    <message>
        <source>A ( is never closed.</source>
        <translation>有一个 ( 没有闭合。</translation>
    </message>
    <message>
        <source>A filter may have %1 conditions and brackets.</source>
        <translation>筛选最多可有 %1 个条件和括号。</translation>
    </message>
    <message>
        <source>A condition is missing after “%1”.</source>
        <translation>“%1”之后缺少条件。</translation>
    </message>
    <message>
        <source>A name is missing before “%1”.</source>
        <translation>“%1”之前缺少名称。</translation>
    </message>
    <message>
        <source>“%1” is no function. There are min, max and last.</source>
        <translation>“%1”不是函数。可用的有 min、max 和 last。</translation>
    </message>
    <message>
        <source>%1 needs a metric, as in %1(val/loss).</source>
        <translation>%1 需要一个指标，如 %1(val/loss)。</translation>
    </message>
    <message>
        <source>Compare %1 with a number, as in %1 &lt; 0.5.</source>
        <translation>请把 %1 与一个数比较，如 %1 &lt; 0.5。</translation>
    </message>
    <message>
        <source>“in” needs a list, as in seed in (1, 2).</source>
        <translation>“in”需要一个列表，如 seed in (1, 2)。</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>“%1”之后缺少值。</translation>
    </message>
    <message>
        <source>“%1” is no comparison. There are = != &lt; &lt;= &gt; &gt;= ~ and in.</source>
        <translation>“%1”不是比较运算。可用的有 = != &lt; &lt;= &gt; &gt;= ~ 和 in。</translation>
    </message>
    <message>
        <source>%1 is a text, so compare it with =, != or ~. In quotes, it means your own &quot;%1&quot;.</source>
        <translation>%1 是文本，请用 =、!= 或 ~ 比较。加引号则表示你自己的 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数。</translation>
    </message>
    <message>
        <source>“%1” is no state. There are %2.</source>
        <translation>“%1”不是状态。可用的有 %2。</translation>
    </message>
    <message>
        <source>No run has the metric “%1”.</source>
        <translation>没有运行包含指标“%1”。</translation>
    </message>
    <message>
        <source>No run has a hyperparameter or a metric “%1”.</source>
        <translation>没有运行包含超参数或指标“%1”。</translation>
    </message>
    <message>
        <source>A filter may have %1 characters.</source>
        <translation>筛选最多可有 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 个运行中</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1 个已停止</translation>
    </message>
    <message>
        <source>Set %1 under Options &gt; Variables, not in front of the command.</source>
        <translation>请在“选项 &gt; 变量”中设置 %1，而不是写在命令前面。</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>所有运行都已归档</translation>
    </message>
    <message>
        <source>The filter is:archived lists them.</source>
        <translation>筛选 is:archived 可列出它们。</translation>
    </message>
    <message>
        <source>These runs are archived. Add --where is:archived.</source>
        <translation>这些运行已归档。请加上 --where is:archived。</translation>
    </message>
    <message>
        <source>Only archived runs match. Add “and is:archived”.</source>
        <translation>只有已归档的运行匹配。请加上“and is:archived”。</translation>
    </message>
    <message>
        <source>The condition on “%1” is not finished.</source>
        <translation>关于“%1”的条件尚未写完。</translation>
    </message>
    <message>
        <source>These subcommands work without it:</source>
        <translation>以下子命令不需要窗口：</translation>
    </message>
    <message>
        <source>The window cannot be loaded: %1</source>
        <translation>无法加载窗口：%1</translation>
    </message>
    <message>
        <source>SageMaker says %1.</source>
        <translation>SageMaker 报告 %1。</translation>
    </message>
    <message>
        <source>No node has enough free GPUs.</source>
        <translation>没有节点有足够的空闲 GPU。</translation>
    </message>
    <message>
        <source>No node has enough free CPUs or memory.</source>
        <translation>没有节点有足够的空闲 CPU 或内存。</translation>
    </message>
    <message>
        <source>A volume that it needs is not there.</source>
        <translation>缺少所需的存储卷。</translation>
    </message>
    <message>
        <source>No node can take it.</source>
        <translation>没有节点能接收它。</translation>
    </message>
    <message>
        <source>The namespace&apos;s quota has no room for its pod.</source>
        <translation>命名空间的配额已容不下它的 Pod。</translation>
    </message>
    <message>
        <source>The cluster refuses its pod.</source>
        <translation>集群拒绝了它的 Pod。</translation>
    </message>
    <message>
        <source>The image cannot be pulled. Check its name, and the pull secrets.</source>
        <translation>无法拉取镜像。请检查镜像名称和拉取 Secret。</translation>
    </message>
    <message>
        <source>A secret that it names is missing.</source>
        <translation>缺少它指定的 Secret。</translation>
    </message>
    <message>
        <source>A volume cannot be mounted.</source>
        <translation>无法挂载某个存储卷。</translation>
    </message>
    <message>
        <source>Its pod is starting, which includes pulling the image.</source>
        <translation>它的 Pod 正在启动，其中包括拉取镜像。</translation>
    </message>
    <message>
        <source>Its pod cannot start.</source>
        <translation>它的 Pod 无法启动。</translation>
    </message>
    <message>
        <source>Kubernetes says: %1</source>
        <translation>Kubernetes 报告：%1</translation>
    </message>
    <message>
        <source>It has ended at once. Does the image have sh and sleep?</source>
        <translation>它立即结束了。镜像里有 sh 和 sleep 吗？</translation>
    </message>
    <message>
        <source>The pod that reads and writes the volume %1, with the image %2, does not start. %3</source>
        <translation>读写存储卷 %1 的 Pod（镜像 %2）无法启动。%3</translation>
    </message>
    <message>
        <source>“%1” is not a volume in a cluster. Write k8s://claim.namespace@context.</source>
        <translation>“%1”不是集群中的存储卷。请写成 k8s://claim.namespace@context。</translation>
    </message>
    <message>
        <source>“%1” is not a name that Kubernetes takes.</source>
        <translation>“%1”不是 Kubernetes 接受的名称。</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>A number of NVIDIA&apos;s, or another resource and a number such as amd.com/gpu:2.</source>
        <translation>NVIDIA GPU 的数量，或其他资源加数量，例如 amd.com/gpu:2。</translation>
    </message>
    <message>
        <source>With another image for the reader, this has to be an absolute path.</source>
        <translation>读取 Pod 使用其他镜像时，这里必须是绝对路径。</translation>
    </message>
    <message>
        <source>Kubernetes Job %1</source>
        <translation>Kubernetes Job %1</translation>
    </message>
    <message>
        <source>The cluster&apos;s nodes have %1 of %2.</source>
        <translation>集群的节点共有 %1 个 %2。</translation>
    </message>
    <message>
        <source>No node of the cluster has any just now.</source>
        <translation>目前集群中没有节点带 GPU。</translation>
    </message>
    <message>
        <source>Kubernetes refused the Job. %1</source>
        <translation>Kubernetes 拒绝了该 Job。%1</translation>
    </message>
    <message>
        <source>%1 has been asked to stop, but has not ended yet.</source>
        <translation>已要求 %1 停止，但它尚未结束。</translation>
    </message>
    <message>
        <source>Write an absolute path outside %1.</source>
        <translation>请填写 %1 之外的绝对路径。</translation>
    </message>
    <message>
        <source>Name the image to run in.</source>
        <translation>请指定运行所用的镜像。</translation>
    </message>
    <message>
        <source>Name the volume claim that is to hold the run folders.</source>
        <translation>请指定存放运行文件夹的存储卷声明。</translation>
    </message>
    <message>
        <source>“%1” is not a taint such as dedicated=gpu:NoSchedule.</source>
        <translation>“%1”不是 dedicated=gpu:NoSchedule 这样的污点。</translation>
    </message>
    <message>
        <source>Write a number, or a resource and a number such as amd.com/gpu:2.</source>
        <translation>请填写数字，或资源加数量，例如 amd.com/gpu:2。</translation>
    </message>
    <message>
        <source>Write a number such as 8 or 0.5.</source>
        <translation>请填写数字，例如 8 或 0.5。</translation>
    </message>
    <message>
        <source>The image lacks what Stepwatch&apos;s scripts need, so the training has not started: %1.</source>
        <translation>镜像缺少 Stepwatch 脚本所需的工具，因此训练没有开始：%1。</translation>
    </message>
    <message>
        <source>Its pod used more memory than it had asked for.</source>
        <translation>它的 Pod 使用的内存超过了申请量。</translation>
    </message>
    <message>
        <source>Its node was given to another pod.</source>
        <translation>它的节点被分配给了另一个 Pod。</translation>
    </message>
    <message>
        <source>Its pod was evicted.</source>
        <translation>它的 Pod 被驱逐了。</translation>
    </message>
    <message>
        <source>Its pod was evicted, preempted or deleted.</source>
        <translation>它的 Pod 被驱逐、抢占或删除了。</translation>
    </message>
    <message>
        <source>The pod of %1 has vanished.</source>
        <translation>%1 的 Pod 消失了。</translation>
    </message>
    <message>
        <source>Its pod has failed (%1).</source>
        <translation>它的 Pod 失败了（%1）。</translation>
    </message>
    <message>
        <source>Its pod could not start the run (%1).</source>
        <translation>它的 Pod 未能启动运行（%1）。</translation>
    </message>
    <message>
        <source>Its pod is gone, and it recorded no end.</source>
        <translation>它的 Pod 已不存在，且没有记录结束。</translation>
    </message>
    <message>
        <source>Its Job is gone, and there is no record that it started.</source>
        <translation>它的 Job 已不存在，且没有启动记录。</translation>
    </message>
    <message>
        <source>Its Job is suspended, as it is until a queue such as Kueue&apos;s admits it.</source>
        <translation>它的 Job 已挂起，例如在等待 Kueue 等队列的准入。</translation>
    </message>
    <message>
        <source>Kubernetes cannot be asked: %1</source>
        <translation>无法询问 Kubernetes：%1</translation>
    </message>
    <message>
        <source>A number, or a type and a number such as a100:2.</source>
        <translation>数字，或型号加数量，例如 a100:2。</translation>
    </message>
    <message>
        <source>There is no AWS profile “%1”, which AWS_PROFILE names.</source>
        <translation>AWS_PROFILE 指定的 AWS 配置文件“%1”不存在。</translation>
    </message>
    <message>
        <source>The AWS credentials lack their access key or their secret key.</source>
        <translation>AWS 凭证缺少访问密钥或私有密钥。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a region, such as eu-west-1.</source>
        <translation>“%1”不是 eu-west-1 这样的区域名称。</translation>
    </message>
    <message>
        <source>%1 must name a server with http:// or https:// in front, as in https://minio.example.org:9000.</source>
        <translation>%1 必须是以 http:// 或 https:// 开头的服务器，例如 https://minio.example.org:9000。</translation>
    </message>
    <message>
        <source>Run “gcloud auth login”.</source>
        <translation>请运行“gcloud auth login”。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>“%1”不是存储桶的名称。</translation>
    </message>
    <message>
        <source>It holds more than %1 objects. Open a folder further down.</source>
        <translation>它包含的对象超过 %1 个。请打开更深一层的文件夹。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a listing of objects. Is the endpoint that of the S3 API?</source>
        <translation>服务器的回答不是对象列表。该端点是 S3 API 的端点吗？</translation>
    </message>
    <message>
        <source>“%1” gave no credentials: %2</source>
        <translation>“%1”没有给出凭证：%2</translation>
    </message>
    <message>
        <source>The access key or the token holds a space or another character that none has.</source>
        <translation>访问密钥或令牌中含有空格或其他不应出现的字符。</translation>
    </message>
    <message>
        <source>The AWS login has expired. Run “aws sso login”.</source>
        <translation>AWS 登录已过期。请运行“aws sso login”。</translation>
    </message>
    <message>
        <source>The AWS profile “%1” takes its credentials from a role, a program or SSO. That needs version 2 of the command “aws”, which is not on the PATH.</source>
        <translation>AWS 配置文件“%1”通过角色、程序或 SSO 获取凭证。这需要第 2 版的“aws”命令，但 PATH 中没有。</translation>
    </message>
    <message>
        <source>S3 bucket</source>
        <translation>S3 存储桶</translation>
    </message>
    <message>
        <source>&amp;Bucket</source>
        <translation>存储桶(&amp;B)</translation>
    </message>
    <message>
        <source>Its name, or a whole s3:// address</source>
        <translation>名称，或完整的 s3:// 地址</translation>
    </message>
    <message>
        <source>Google Cloud Storage bucket</source>
        <translation>Google Cloud Storage 存储桶</translation>
    </message>
    <message>
        <source>Its name, or a whole gs:// address</source>
        <translation>名称，或完整的 gs:// 地址</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2).</source>
        <translation>无法连接 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 gets too many requests, and asks for a slower pace.</source>
        <translation>%1 收到的请求过多，要求放慢速度。</translation>
    </message>
    <message numerus="yes">
        <source>This machine&apos;s clock is %n minute(s) off that of %1, which therefore refuses its requests. Set the clock.</source>
        <translation>
            <numerusform>本机时钟与 %1 相差 %n 分钟，请求因此被拒绝。请校准时钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>The login has expired.</source>
        <translation>登录已过期。</translation>
    </message>
    <message>
        <source>%1 does not accept the access key or its secret (%2).</source>
        <translation>%1 不接受该访问密钥或其私有密钥（%2）。</translation>
    </message>
    <message>
        <source>It is archived, and has to be restored first.</source>
        <translation>它已归档，需要先恢复。</translation>
    </message>
    <message>
        <source>Access is denied, and no credentials were found.</source>
        <translation>访问被拒绝，且没有找到凭证。</translation>
    </message>
    <message>
        <source>Access is denied to your credentials. Reading needs %1.</source>
        <translation>你的凭证无权访问。读取需要 %1。</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>%1 上没有这个存储桶。</translation>
    </message>
    <message>
        <source>The bucket lies in another region. Name that in AWS_REGION.</source>
        <translation>该存储桶位于其他区域。请在 AWS_REGION 中指定。</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 返回了状态 %2。</translation>
    </message>
    <message>
        <source>Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or run “aws configure”.</source>
        <translation>请设置 AWS_PROFILE，或 AWS_ACCESS_KEY_ID 和 AWS_SECRET_ACCESS_KEY，或运行“aws configure”。</translation>
    </message>
    <message>
        <source>Log in to AWS again. Credentials in AWS_* variables are renewed only by a new start of Stepwatch.</source>
        <translation>请重新登录 AWS。AWS_* 变量中的凭证只有重新启动 Stepwatch 才会更新。</translation>
    </message>
    <message>
        <source>The name of a training job has up to 63 letters, digits and hyphens.</source>
        <translation>训练作业的名称最多由 63 个字母、数字和连字符组成。</translation>
    </message>
    <message>
        <source>Name the job&apos;s region in AWS_REGION, or in your AWS profile.</source>
        <translation>请在 AWS_REGION 或 AWS 配置文件中指定作业所在的区域。</translation>
    </message>
    <message>
        <source>This is not a reply to DescribeTrainingJob, which has a %1 and a %2.</source>
        <translation>这不是 DescribeTrainingJob 的回复，回复中应有 %1 和 %2。</translation>
    </message>
    <message>
        <source>SageMaker training job</source>
        <translation>SageMaker 训练作业</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>作业(&amp;J)</translation>
    </message>
    <message>
        <source>Its name, in the region of your AWS profile</source>
        <translation>名称，位于 AWS 配置文件所设的区域</translation>
    </message>
    <message>
        <source>Cannot open %1: Stepwatch does not support the scheme “%2”. Give a path on this machine, host:/path for one that SSH reaches, s3://bucket/path or gs://bucket/path.</source>
        <translation>无法打开 %1：Stepwatch 不支持“%2”协议。请给出本机路径、SSH 可达的 host:/path、s3://bucket/path 或 gs://bucket/path。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>A name from your SSH config, or user@host</source>
        <translation>SSH 配置中的名称，或 user@host</translation>
    </message>
    <message>
        <source>Kubernetes volume</source>
        <translation>Kubernetes 存储卷</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>存储卷(&amp;V)</translation>
    </message>
    <message>
        <source>claim.namespace@context</source>
        <translation>claim.namespace@context</translation>
    </message>
    <message>
        <source>Choose a folder in %1, or in another volume that all pods share.</source>
        <translation>请选择 %1 中的文件夹，或所有 Pod 共享的其他存储卷中的文件夹。</translation>
    </message>
    <message>
        <source>Write the number of a user other than root.</source>
        <translation>请填写非 root 用户的编号。</translation>
    </message>
    <message>
        <source>Open the run by its k8s:// path.</source>
        <translation>请通过它的 k8s:// 路径打开该运行。</translation>
    </message>
    <message>
        <source>Its Job %1 goes on, but this folder has been moved or copied since.</source>
        <translation>它的 Job %1 仍在运行，但此文件夹已被移动或复制。</translation>
    </message>
    <message>
        <source>Parquet cannot be read before it ends. To follow, use csv or jsonl.</source>
        <translation>Parquet 文件写完之后才能读取。如需持续跟踪，请使用 csv 或 jsonl。</translation>
    </message>
    <message>
        <source>Parquet is no text. Send it to a file, as with “&gt; points.parquet”.</source>
        <translation>Parquet 不是文本。请将其重定向到文件，例如“&gt; points.parquet”。</translation>
    </message>
    <message>
        <source>CSV, one JSON object a line, or Parquet for pandas and polars</source>
        <translation>CSV、每行一个 JSON 对象，或供 pandas 和 polars 读取的 Parquet</translation>
    </message>
    <message>
        <source>Stepwatch is in the menu of applications, through %1.</source>
        <translation>Stepwatch 已通过 %1 加入应用程序菜单。</translation>
    </message>
    <message>
        <source>Your own menu entry of Stepwatch is removed.</source>
        <translation>已移除你自己的 Stepwatch 菜单项。</translation>
    </message>
    <message>
        <source>Points cannot be saved as %1. End the name in .parquet, .csv or .jsonl.</source>
        <translation>无法将数据点保存为 %1。文件名请以 .parquet、.csv 或 .jsonl 结尾。</translation>
    </message>
    <message>
        <source>Add Stepwatch to your menu of applications, or remove it</source>
        <translation>将 Stepwatch 加入应用程序菜单，或从中移除</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>要执行的操作</translation>
    </message>
</context>
<context>
    <name>StoreFollower</name>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged: some rows of its table “%2” cannot be read.</source>
        <translation>%1 已损坏：表“%2”中的部分行无法读取。</translation>
    </message>
    <message>
        <source>The table “%1” of %2 is larger than %3 MB. The later rows are left out.</source>
        <translation>%2 的表“%1”大于 %3 MB。后面的行已略去。</translation>
    </message>
    <message>
        <source>Row %1 of the table “%2” in %3 does not hold what it should. Rows skipped: %4.</source>
        <translation>%3 中表“%2”的第 %1 行内容不符合预期。已跳过的行数：%4。</translation>
    </message>
</context>
<context>
    <name>StoredTensor</name>
    <message>
        <source>NumPy has no type for %1.</source>
        <translation>NumPy 没有与 %1 对应的类型。</translation>
    </message>
    <message>
        <source>Only tensors of numbers can be compared.</source>
        <translation>只能比较数值张量。</translation>
    </message>
    <message>
        <source>The shapes differ: %1 here, and %2 there.</source>
        <translation>形状不同：此处为 %1，对方为 %2。</translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation>读取已停止。</translation>
    </message>
    <message>
        <source>A logged histogram keeps no single values.</source>
        <translation>记录的直方图不保留单个数值。</translation>
    </message>
    <message>
        <source>The values were not saved at that step.</source>
        <translation>该步未保存数值。</translation>
    </message>
</context>
<context>
    <name>SwappedAxes</name>
    <message>
        <source>The %1 in %2 takes the sequence first, but gets %3 with the batch first. So it mixes the samples of a batch, and not the positions of a sequence.</source>
        <translation>%2 中的 %1 要求序列维度在前，得到的却是批次维度在前的 %3。因此它混合的是批次中的各个样本，而不是序列中的各个位置。</translation>
    </message>
    <message>
        <source>Give the layer batch_first=True.</source>
        <translation>请为该层指定 batch_first=True。</translation>
    </message>
</context>
<context>
    <name>SystemMetricsDecoder</name>
    <message>
        <source>the line is not a reading with a time and a value</source>
        <translation>该行不是包含时间和数值的读数</translation>
    </message>
</context>
<context>
    <name>TableLog</name>
    <message>
        <source>a quote before this line is never closed</source>
        <translation>此行之前有引号未闭合</translation>
    </message>
    <message>
        <source>the row has more cells than the header</source>
        <translation>该行的单元格比表头多</translation>
    </message>
    <message>
        <source>the row has no number under “%1”</source>
        <translation>该行的“%1”列没有数字</translation>
    </message>
    <message>
        <source>it is an export of Stepwatch</source>
        <translation>它是 Stepwatch 的导出文件</translation>
    </message>
    <message>
        <source>no column is named like a step</source>
        <translation>没有名称像步数的列</translation>
    </message>
    <message>
        <source>it has no header</source>
        <translation>它没有表头</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a number</source>
        <translation>“%2”列中的“%1”不是数字</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>Copy the ce&amp;ll</source>
        <translation>复制单元格(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>复制为 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>The whole cell</source>
        <translation>完整的单元格</translation>
    </message>
</context>
<context>
    <name>TableSurvey</name>
    <message>
        <source>no column is named like a step</source>
        <translation>没有名称像步数的列</translation>
    </message>
    <message>
        <source>“%1” may be a step, but no column is named like a metric</source>
        <translation>“%1”可能是步数，但没有名称像指标的列</translation>
    </message>
    <message>
        <source>it has the columns of a dataset, such as observations or prompts</source>
        <translation>它含有数据集的列，如观测或提示词</translation>
    </message>
    <message>
        <source>“%1” jumps back and forth, as in a dataset</source>
        <translation>“%1”来回跳动，像是数据集</translation>
    </message>
    <message>
        <source>each “%1” has more than %2 rows, as in a dataset</source>
        <translation>每个“%1”都有超过 %2 行，像是数据集</translation>
    </message>
    <message>
        <source>none of its numbers changes</source>
        <translation>其中的数字都没有变化</translation>
    </message>
    <message>
        <source>“%1” is the same in all rows</source>
        <translation>“%1”在所有行中都相同</translation>
    </message>
</context>
<context>
    <name>TagList</name>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>梯度范数</translation>
    </message>
    <message>
        <source>Optimiser steps taken</source>
        <translation>已执行的优化器步数</translation>
    </message>
    <message>
        <source>Step time (s)</source>
        <translation>每步耗时（秒）</translation>
    </message>
    <message>
        <source>Wait for data (s)</source>
        <translation>等待数据（秒）</translation>
    </message>
    <message>
        <source>%1, data set %2</source>
        <translation>%1，数据集 %2</translation>
    </message>
    <message>
        <source>%1, group %2</source>
        <translation>%1，参数组 %2</translation>
    </message>
    <message>
        <source>%1 gradient · %2</source>
        <translation>%1 的梯度 · %2</translation>
    </message>
    <message>
        <source>Speed and progress</source>
        <translation>速度与进度</translation>
    </message>
    <message>
        <source>Recorded by the hook</source>
        <translation>钩子记录的指标</translation>
    </message>
    <message>
        <source>Details from the hook</source>
        <translation>钩子记录的详细数据</translation>
    </message>
</context>
<context>
    <name>Tensor</name>
    <message>
        <source>its shape calls for %1 values, but it holds %2</source>
        <translation>按其形状应有 %1 个值，实际却有 %2 个</translation>
    </message>
    <message>
        <source>its shape is impossible</source>
        <translation>其形状无效</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>[Cut here. “stepwatch export --what texts” prints it all.]</source>
        <translation>[已在此截断。“stepwatch export --what texts”可输出全部内容。]</translation>
    </message>
    <message>
        <source>This text is too large to show as Markdown.</source>
        <translation>此文本过大，无法渲染为 Markdown。</translation>
    </message>
</context>
<context>
    <name>TrackioFragments</name>
    <message>
        <source>the line is not an entry of Trackio</source>
        <translation>该行不是 Trackio 的条目</translation>
    </message>
</context>
<context>
    <name>TrainingInEvalMode</name>
    <message>
        <source>Since step %1, the model has been trained in eval mode.</source>
        <translation>自第 %1 步起，模型一直在 eval 模式下训练。</translation>
    </message>
    <message>
        <source>Its dropout is off.</source>
        <translation>其 Dropout 处于关闭状态。</translation>
    </message>
    <message>
        <source>Its batch norm uses stored statistics, and does not update them.</source>
        <translation>其批归一化使用已存储的统计量，且不会更新它们。</translation>
    </message>
    <message>
        <source>Call model.train() again after each validation.</source>
        <translation>请在每次验证后重新调用 model.train()。</translation>
    </message>
    <message>
        <source>Call model.train() before the training loop.</source>
        <translation>请在训练循环之前调用 model.train()。</translation>
    </message>
</context>
<context>
    <name>UnchangedTensor</name>
    <message>
        <source>From step %2 to step %3, neither %1 nor any other saved weight has changed.</source>
        <translation>从第 %2 步到第 %3 步，%1 和其他所有已保存的权重都没有变化。</translation>
    </message>
    <message>
        <source>Check that the optimiser steps, has these parameters and a learning rate above zero.</source>
        <translation>请检查优化器是否在执行更新、是否包含这些参数，以及学习率是否大于零。</translation>
    </message>
    <message>
        <source>From step %2 to step %3, %1 has not changed, though it has a gradient and layers before it learn.</source>
        <translation>从第 %2 步到第 %3 步，%1 没有变化，尽管它有梯度，且其前面的层在学习。</translation>
    </message>
    <message>
        <source>Check that the optimiser was given this parameter. If it is meant to be frozen, set requires_grad to False.</source>
        <translation>请检查此参数是否已传给优化器。如果本意是冻结它，请将 requires_grad 设为 False。</translation>
    </message>
</context>
<context>
    <name>UnshuffledData</name>
    <message>
        <source>The data is sorted by class, and not shuffled: %1 of the batches that were checked hold a single class.</source>
        <translation>数据按类别排序且未打乱：检查过的批次中有 %1 只含一个类别。</translation>
    </message>
    <message>
        <source>Give the DataLoader shuffle=True, or shuffle the data before each epoch.</source>
        <translation>请为 DataLoader 指定 shuffle=True，或在每轮（epoch）之前打乱数据。</translation>
    </message>
</context>
<context>
    <name>UpdatesLost</name>
    <message>
        <source>Updates are lost to %1 rounding: the weights are stored in that type, and at a learning rate of %2, a step leaves %3 of those that have a gradient as they were.</source>
        <translation>更新因 %1 舍入而丢失：权重以该类型存储，学习率为 %2 时，每步之后有梯度的权重中有 %3 保持不变。</translation>
    </message>
    <message>
        <source>Keep the weights in float32 and compute under autocast, or use an optimiser with master weights or stochastic rounding.</source>
        <translation>请将权重保持为 float32 并在 autocast 下计算，或使用带主权重或随机舍入的优化器。</translation>
    </message>
</context>
<context>
    <name>ValidatingInTrainingMode</name>
    <message>
        <source>At step %1, the model was validated in training mode.</source>
        <translation>在第 %1 步，模型在训练模式下进行了验证。</translation>
    </message>
    <message>
        <source>Its batch norm takes its statistics from the validation data, and keeps them.</source>
        <translation>其批归一化会从验证数据中获取统计量并保留下来。</translation>
    </message>
    <message>
        <source>Its dropout is on, so the results are too poor.</source>
        <translation>其 Dropout 处于开启状态，因此结果比实际更差。</translation>
    </message>
    <message>
        <source>Call model.eval() before validating, and model.train() afterwards.</source>
        <translation>请在验证前调用 model.eval()，验证后调用 model.train()。</translation>
    </message>
</context>
<context>
    <name>ValidationInputs</name>
    <message>
        <source>The validation data is not normalised as the training data is: its inputs have a mean of %1 and a deviation of %2, against %3 and %4 in training.</source>
        <translation>验证数据的归一化方式与训练数据不同：其输入的均值为 %1、标准差为 %2，而训练时分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>Apply the same scaling to both, with the statistics of the training data.</source>
        <translation>请使用训练数据的统计量，对两者做相同的缩放。</translation>
    </message>
</context>
<context>
    <name>VanishingGradient</name>
    <message>
        <source>Since step %2, the mean magnitude of %1 has been below %3: it is %4, where the largest of any layer is %5.</source>
        <translation>自第 %2 步起，%1 的平均绝对值一直低于 %3：目前为 %4，而各层中的最大值为 %5。</translation>
    </message>
    <message>
        <source>Each %1 shrinks the gradient on its way back. Use ReLU or GELU in its place.</source>
        <translation>每个 %1 都会在反向传播时缩小梯度。请改用 ReLU 或 GELU。</translation>
    </message>
    <message>
        <source>Add normalisation layers or residual connections, or start from larger weights.</source>
        <translation>请添加归一化层或残差连接，或使用更大的初始权重。</translation>
    </message>
</context>
<context>
    <name>VideoPane</name>
    <message numerus="yes">
        <source>%n video(s). Only GIFs play here. Right-click to save one for your own player.</source>
        <translation>
            <numerusform>%n 个视频。这里只能播放 GIF。右键单击可保存，再用你自己的播放器打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the video (%1)…</source>
        <translation>保存视频（%1）(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>WandbFile</name>
    <message>
        <source>it does not begin as a file of W&amp;B does</source>
        <translation>其开头与 W&amp;B 的文件不符</translation>
    </message>
    <message>
        <source>a newer W&amp;B has written it, so some values may be missing</source>
        <translation>它由更新版本的 W&amp;B 写入，因此可能缺少部分值</translation>
    </message>
    <message>
        <source>a checksum does not match</source>
        <translation>校验和不匹配</translation>
    </message>
    <message>
        <source>a part of the record is missing</source>
        <translation>记录缺少一部分</translation>
    </message>
    <message>
        <source>the record is larger than the limit of %1 MB</source>
        <translation>该记录超过了 %1 MB 的上限</translation>
    </message>
</context>
<context>
    <name>WeightDecay</name>
    <message>
        <source>They have shrunk to %1 of their first size by step %2, those of %3 the most.</source>
        <translation>到第 %2 步，权重已缩小到初始大小的 %1，其中 %3 的权重缩小最多。</translation>
    </message>
    <message>
        <source>Weight decay crushes the weights, by a penalty in the loss: the optimiser has none.</source>
        <translation>权重衰减压垮了权重，它来自损失中的惩罚项：优化器本身未设置衰减。</translation>
    </message>
    <message>
        <source>Lower the weight of the L1 or L2 penalty.</source>
        <translation>请降低 L1 或 L2 惩罚项的权重。</translation>
    </message>
    <message>
        <source>Weight decay crushes the weights: %1 has a weight_decay of %2.</source>
        <translation>权重衰减压垮了权重：%1 的 weight_decay 为 %2。</translation>
    </message>
    <message>
        <source>Adam adds the decay to the gradient, which makes it far stronger. Use AdamW with about 0.01.</source>
        <translation>Adam 会把衰减加到梯度上，使其作用强得多。请使用 AdamW，衰减取 0.01 左右。</translation>
    </message>
    <message>
        <source>Lower the decay: 0.01 to 0.1 is usual.</source>
        <translation>请降低衰减：通常为 0.01 到 0.1。</translation>
    </message>
    <message>
        <source>Lower the decay: about 1e-4 is usual.</source>
        <translation>请降低衰减：通常约为 1e-4。</translation>
    </message>
</context>
<context>
    <name>WeightUpdateRatio</name>
    <message>
        <source>By step %2, %1 had changed by %3 times its norm since the saved step before.</source>
        <translation>到第 %2 步，%1 相对上一个保存步的变化量已达其范数的 %3 倍。</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping.</source>
        <translation>请尝试降低学习率或梯度裁剪。</translation>
    </message>
    <message>
        <source>Since step %2, %1 has changed by less than %3 of its norm a step; now it is %4.</source>
        <translation>自第 %2 步起，%1 每步的变化量不足其范数的 %3，目前为 %4。</translation>
    </message>
    <message>
        <source>Try a higher learning rate, and look at the layer&apos;s gradient.</source>
        <translation>请尝试提高学习率，并查看该层的梯度。</translation>
    </message>
</context>
<context>
    <name>stepwatch::BandChart</name>
    <message>
        <source>Percentiles over steps</source>
        <translation>各步的百分位数</translation>
    </message>
    <message>
        <source>Step %1: median %2, half from %3 to %4, all from %5 to %6</source>
        <translation>第 %1 步：中位数 %2，一半的值在 %3 到 %4 之间，全部在 %5 到 %6 之间</translation>
    </message>
    <message>
        <source>Step %1: no finite value</source>
        <translation>第 %1 步：没有有限值</translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarkPage</name>
    <message>
        <source>Paste command</source>
        <translation>粘贴命令</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>The clipboard holds no command line with flags.</source>
        <translation>剪贴板中没有带选项的命令行。</translation>
    </message>
    <message>
        <source>The pasted command cannot be read: %1</source>
        <translation>无法解析粘贴的命令：%1</translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n flag(s).</source>
        <translation>
            <numerusform>已填入 %n 个选项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>已复制命令。</translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarksView</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 %; one trial cannot tell this from noise</source>
        <translation>%1 %；仅凭一次试验无法与噪声区分</translation>
    </message>
    <message>
        <source>%1 % (%2 to %3)</source>
        <translation>%1 %（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 % (%2 to %3), within noise</source>
        <translation>%1 %（%2 至 %3），在噪声范围内</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>基线(&amp;B)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>As &amp;Markdown…</source>
        <translation>导出为 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Change, with its 95 % interval</source>
        <translation>变化及其 95 % 置信区间</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Choose a trial to see its log.</source>
        <translation>选择一次试验以查看其日志。</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>No benchmarks yet</source>
        <translation>尚无基准测试</translation>
    </message>
    <message>
        <source>Fill in the Benchmark page of New run, or open the workspace of PerfZero.</source>
        <translation>请填写“新建运行”的“基准测试”页，或打开 PerfZero 的工作区。</translation>
    </message>
    <message>
        <source>Unknown method</source>
        <translation>未知方法</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%2 次中 %1 次通过</translation>
    </message>
    <message>
        <source>%1 of %2 out of bounds</source>
        <translation>%2 次中 %1 次超出界限</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>The method reported nothing, reported NaN for a bounded metric, or its process died. See the log.</source>
        <translation>该方法未报告任何内容、对设有界限的指标报告了 NaN，或其进程已意外退出。请查看日志。</translation>
    </message>
    <message>
        <source>Running %1, trial %2 of %3.</source>
        <translation>正在运行 %1，第 %2 次试验，共 %3 次。</translation>
    </message>
    <message>
        <source>It has logged nothing for %1. If the method has died, PerfZero waits for ever.</source>
        <translation>已有 %1 没有记录任何内容。如果该方法已意外退出，PerfZero 会一直等下去。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) to read</source>
        <translation>
            <numerusform>待读取 %n 个运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::CardGrid</name>
    <message>
        <source>Media</source>
        <translation>媒体</translation>
    </message>
</context>
<context>
    <name>stepwatch::CategoryEditor</name>
    <message>
        <source>By steps</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartDialog</name>
    <message>
        <source>Custom chart</source>
        <translation>自定义图表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>Tags and formulas</source>
        <translation>标签和公式</translation>
    </message>
    <message>
        <source>A tag or a formula on each line, such as val/loss - train/loss</source>
        <translation>每行一个标签或公式，如 val/loss - train/loss</translation>
    </message>
    <message>
        <source>Formulas take + - * / ^, step, and functions such as exp, ln, sqrt, abs, min and max. Click a tag to insert it.</source>
        <translation>公式支持 + - * / ^、step，以及 exp、ln、sqrt、abs、min、max 等函数。单击标签即可插入。</translation>
    </message>
    <message>
        <source>The chart appears here as you type.</source>
        <translation>输入时，图表会显示在这里。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartGrid</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>&amp;Back to all charts	Enter</source>
        <translation>返回所有图表(&amp;B)	Enter</translation>
    </message>
    <message>
        <source>&amp;Enlarge	Enter</source>
        <translation>放大(&amp;E)	Enter</translation>
    </message>
    <message>
        <source>Un&amp;pin	P</source>
        <translation>取消置顶(&amp;P)	P</translation>
    </message>
    <message>
        <source>&amp;Pin to the top	P</source>
        <translation>置顶(&amp;P)	P</translation>
    </message>
    <message>
        <source>Move e&amp;arlier	Ctrl+Left</source>
        <translation>前移(&amp;A)	Ctrl+Left</translation>
    </message>
    <message>
        <source>Move &amp;later	Ctrl+Right</source>
        <translation>后移(&amp;L)	Ctrl+Right</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartHeader</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>返回所有图表</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Copy, save and more</source>
        <translation>复制、保存及更多</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChoiceEditor</name>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
</context>
<context>
    <name>stepwatch::ClipView</name>
    <message numerus="yes">
        <source>%1 Hz, %n channel(s)</source>
        <translation>
            <numerusform>%1 Hz，%n 个声道</numerusform>
        </translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
</context>
<context>
    <name>stepwatch::ColumnRoles</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Now read as</source>
        <translation>当前读取为</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>A metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>A run for each value</source>
        <translation>每个值一个运行</translation>
    </message>
    <message>
        <source>The split, such as train or val</source>
        <translation>数据划分，如 train 或 val</translation>
    </message>
    <message>
        <source>The name of the row&apos;s metric</source>
        <translation>该行的指标名称</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>stepwatch::CommandPalette</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command, a recent item or a run</source>
        <translation>输入命令、最近的项目或运行</translation>
    </message>
</context>
<context>
    <name>stepwatch::ComparisonPicker</name>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the saved step before</source>
        <translation>上一个保存步</translation>
    </message>
    <message>
        <source>a fixed step</source>
        <translation>固定的某一步</translation>
    </message>
    <message>
        <source>Step to compare with</source>
        <translation>用于比较的步</translation>
    </message>
    <message>
        <source>&amp;Difference from</source>
        <translation>差值基准(&amp;D)</translation>
    </message>
    <message>
        <source>There is none, so this is the tensor itself.</source>
        <translation>没有可比较的对象，因此显示的是张量本身。</translation>
    </message>
    <message>
        <source>Magnitudes at step %1 minus those at step %2</source>
        <translation>第 %1 步的模减去第 %2 步的模</translation>
    </message>
    <message>
        <source>Step %1 minus step %2</source>
        <translation>第 %1 步减去第 %2 步</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigDocument</name>
    <message>
        <source>The last save has not ended yet.</source>
        <translation>上一次保存尚未完成。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, so it was not written over.</source>
        <translation>%1 在磁盘上已更改，因此未覆盖它。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigPage</name>
    <message>
        <source>What the job will do</source>
        <translation>作业将执行的操作</translation>
    </message>
    <message>
        <source>It will stop, until the errors are fixed.</source>
        <translation>错误修正之前，作业会中止。</translation>
    </message>
    <message>
        <source>The same as without this config.</source>
        <translation>与没有此配置时相同。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigPanel</name>
    <message>
        <source>&amp;Presets</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Fill in from a file…</source>
        <translation>从文件填入(&amp;F)…</translation>
    </message>
    <message>
        <source>Fill in from a file</source>
        <translation>从文件填入</translation>
    </message>
    <message>
        <source>&amp;Write to a file…</source>
        <translation>写入文件(&amp;W)…</translation>
    </message>
    <message>
        <source>Write to a file</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>Filled in from %1</source>
        <translation>已从 %1 填入</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigWindow</name>
    <message>
        <source>Check for</source>
        <translation>检查所用框架</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a config or a run file</source>
        <translation>打开配置或运行文件</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save as &amp;JSON…</source>
        <translation>另存为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Reset everything to the &amp;defaults</source>
        <translation>全部重置为默认值(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Show the text of the file</source>
        <translation>显示文件的文本</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>These changes were not saved when Stepwatch last ended. Undo shows what there was before them.</source>
        <translation>Stepwatch 上次退出时这些更改尚未保存。撤销即可查看更改前的内容。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1[*] – %2</source>
        <translation>%1[*] – %2</translation>
    </message>
    <message>
        <source>&amp;Keep this version</source>
        <translation>保留此版本(&amp;K)</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已更改。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read.</source>
        <translation>%1 已被删除，或已无法读取。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Nothing was saved, because what is typed under %1 cannot be written yet.</source>
        <translation>未保存任何内容，因为 %1 中输入的内容还无法写入。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsolePane</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>跟随(&amp;O)</translation>
    </message>
    <message>
        <source>Stay at the end of the log (Ctrl+End)</source>
        <translation>停留在日志末尾（Ctrl+End）</translation>
    </message>
    <message>
        <source>Position in the whole log</source>
        <translation>在整个日志中的位置</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing has been printed.</source>
        <translation>尚无任何输出。</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Continued from the start</source>
        <translation>已从开头继续</translation>
    </message>
    <message>
        <source>Continued from the end</source>
        <translation>已从末尾继续</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleSearchBar</name>
    <message>
        <source>Search the whole log</source>
        <translation>搜索整个日志</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop searching (Esc)</source>
        <translation>停止搜索（Esc）</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>正在搜索… %1%</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleText</name>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleView</name>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>&amp;Metrics from these lines…</source>
        <translation>从这些行提取指标(&amp;M)…</translation>
    </message>
    <message>
        <source>No console to show</source>
        <translation>没有可显示的控制台</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>What a run prints is kept when Stepwatch launches it, or W&amp;B records it. Start one with New run.</source>
        <translation>由 Stepwatch 启动或由 W&amp;B 记录的运行，其输出会被保留。可通过“新建运行”启动一个。</translation>
    </message>
    <message>
        <source>As recorded by %1</source>
        <translation>来自 %1 的记录</translation>
    </message>
</context>
<context>
    <name>stepwatch::DiffText</name>
    <message>
        <source>Code and packages</source>
        <translation>代码和软件包</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>其余部分已省略。</translation>
    </message>
</context>
<context>
    <name>stepwatch::DifferencePanel</name>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>Show &amp;equal settings</source>
        <translation>显示相同的设置(&amp;E)</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Neither run has hyperparameters or a run file.</source>
        <translation>两个运行都没有超参数或运行文件。</translation>
    </message>
    <message>
        <source>Settings that differ: %1 of %2</source>
        <translation>不同的设置：%1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，另有 %2</translation>
    </message>
</context>
<context>
    <name>stepwatch::DistributionPage</name>
    <message>
        <source>Histograms over steps</source>
        <translation>各步的直方图</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This tensor is one number; see Over time.</source>
        <translation>此张量只是一个数值，请查看“随时间变化”。</translation>
    </message>
    <message>
        <source>This tensor holds no numbers.</source>
        <translation>此张量不含数值。</translation>
    </message>
    <message>
        <source>The median, and the bands that hold 50 %, 90 % and all of the values</source>
        <translation>中位数，以及包含 50 %、90 % 和全部数值的区带</translation>
    </message>
    <message>
        <source>Step %1: no finite value</source>
        <translation>第 %1 步：没有有限值</translation>
    </message>
    <message>
        <source>Step %1: about %2 % of the values lie from %3 to %4</source>
        <translation>第 %1 步：约 %2 % 的值在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>The histograms of %1 of the %2 saved steps</source>
        <translation>%2 个保存步中 %1 个的直方图</translation>
    </message>
    <message>
        <source>The histogram of each saved step</source>
        <translation>每个保存步的直方图</translation>
    </message>
</context>
<context>
    <name>stepwatch::Editors</name>
    <message>
        <source>Watching the machine for a day</source>
        <translation>监视机器一天</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>Open a config or a run file</source>
        <translation>打开配置或运行文件</translation>
    </message>
    <message>
        <source>Open a config</source>
        <translation>打开配置</translation>
    </message>
    <message>
        <source>“%1” looks like no config that Stepwatch knows. Open it as:</source>
        <translation>“%1”不像是 Stepwatch 能识别的配置。按以下类型打开：</translation>
    </message>
</context>
<context>
    <name>stepwatch::FactList</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 项</translation>
    </message>
</context>
<context>
    <name>stepwatch::FigureDialog</name>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>For the caption: %1.</source>
        <translation>用于图注：%1。</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Font size</source>
        <translation>字号(&amp;F)</translation>
    </message>
    <message>
        <source>With se&amp;rifs</source>
        <translation>衬线字体(&amp;R)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;X axis</source>
        <translation>X 轴(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Y axis</source>
        <translation>Y 轴(&amp;Y)</translation>
    </message>
    <message>
        <source>Where it hides least</source>
        <translation>遮挡最少处</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Double-click a name to change it. An empty one is left out.</source>
        <translation>双击名称可修改。空名称不会显示。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
</context>
<context>
    <name>stepwatch::FilesDialog</name>
    <message>
        <source>No column is the step: &amp;number the rows</source>
        <translation>没有步数列：按行编号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Read it this way</source>
        <translation>按此读取(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Forget my choice</source>
        <translation>忘记我的选择(&amp;F)</translation>
    </message>
    <message>
        <source>Tables and unread files</source>
        <translation>表格和未读取的文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>There are no tables here, and no file was passed over.</source>
        <translation>这里没有表格，也没有被跳过的文件。</translation>
    </message>
    <message>
        <source>To read one of them, open that file by itself.</source>
        <translation>要读取其中一个，请单独打开该文件。</translation>
    </message>
    <message>
        <source>For a file of printed lines, use Run &gt; Metrics from printed lines.</source>
        <translation>对于打印输出的文件，请使用“运行 &gt; 从打印的行提取指标”。</translation>
    </message>
    <message>
        <source>A choice here will hold for this file.</source>
        <translation>此处的选择将用于此文件。</translation>
    </message>
    <message>
        <source>A choice here will hold for every file of this name.</source>
        <translation>此处的选择将用于所有同名文件。</translation>
    </message>
    <message>
        <source>A choice here will hold for every table in %1.</source>
        <translation>此处的选择将用于 %1 中的所有表格。</translation>
    </message>
</context>
<context>
    <name>stepwatch::FindingsController</name>
    <message>
        <source>Your rules are not in force. %1</source>
        <translation>你的规则未生效。%1</translation>
    </message>
    <message>
        <source>Your rules hold only until you quit. %1</source>
        <translation>你的规则仅在退出前有效。%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>Ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>stepwatch::FindingsPanel</name>
    <message>
        <source>The rules have not seen these tensors, since reading so much takes a while.</source>
        <translation>规则尚未检查这些张量，因为读取这么多数据需要一些时间。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有诊断结果</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 条诊断结果</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 serious</source>
        <translation>%1，其中 %2 条严重</translation>
    </message>
    <message>
        <source>Check %1 of tensors too</source>
        <translation>同时检查 %1 的张量</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) without data</source>
        <translation>
            <numerusform>%n 条规则缺少数据</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未检查：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::FolderEditor</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>stepwatch::Form</name>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置“%1”</translation>
    </message>
</context>
<context>
    <name>stepwatch::GpuColumnsDialog</name>
    <message>
        <source>GPU log columns</source>
        <translation>GPU 日志列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>For a log of nvidia-smi that has no header, or one of your own: what was given to --query-gpu, in the order of the file.</source>
        <translation>用于没有表头或表头为自定义的 nvidia-smi 日志：按文件中的顺序填写传给 --query-gpu 的内容。</translation>
    </message>
    <message>
        <source>One of them must be timestamp.</source>
        <translation>其中一列必须是 timestamp。</translation>
    </message>
    <message>
        <source>It holds for every such log with that many columns.</source>
        <translation>此设置适用于列数相同的所有此类日志。</translation>
    </message>
</context>
<context>
    <name>stepwatch::GpuPage</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>Kernel, copy or fill</source>
        <translation>内核、复制或填充</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Of the time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>启动方</translation>
    </message>
    <message>
        <source>While a GPU was idle, its host was in</source>
        <translation>GPU 空闲时，其主机正在执行</translation>
    </message>
    <message>
        <source>Of the gaps</source>
        <translation>空闲间隙占比</translation>
    </message>
    <message>
        <source>Where each GPU&apos;s time goes</source>
        <translation>各 GPU 的时间去向</translation>
    </message>
    <message>
        <source>Time by kernel</source>
        <translation>按内核统计的时间</translation>
    </message>
    <message>
        <source>Idle time by what the host was doing</source>
        <translation>按主机活动统计的空闲时间</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Communication not hidden by compute</source>
        <translation>未被计算掩盖的通信</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
</context>
<context>
    <name>stepwatch::GroupingPanel</name>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Runs go together if the parts in parentheses, or else the whole match, are the same</source>
        <translation>括号内的部分（没有括号时则为整个匹配）相同的运行归为一组</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>超参数</translation>
    </message>
    <message>
        <source>&amp;Each run on its own</source>
        <translation>每个运行单独显示(&amp;E)</translation>
    </message>
    <message>
        <source>By a &amp;regular expression on the name</source>
        <translation>按名称的正则表达式(&amp;R)</translation>
    </message>
    <message>
        <source>By &amp;hyperparameters</source>
        <translation>按超参数(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lowest to highest run</source>
        <translation>各运行的最低值到最高值(&amp;L)</translation>
    </message>
    <message>
        <source>One &amp;standard deviation</source>
        <translation>一个标准差(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n value(s))</source>
        <translation>
            <numerusform>%1（%n 个值）</numerusform>
        </translation>
    </message>
    <message>
        <source>These runs have none.</source>
        <translation>这些运行没有超参数。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ungrouped</source>
        <translation>
            <numerusform>%n 个运行未分组</numerusform>
        </translation>
    </message>
    <message>
        <source>By the &amp;group that the tracker recorded</source>
        <translation>按跟踪工具记录的分组(&amp;G)</translation>
    </message>
    <message>
        <source>Band around each mean in a chart</source>
        <translation>图表中每条均值周围的色带</translation>
    </message>
</context>
<context>
    <name>stepwatch::HeatMap</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 至 %2：%3</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistogramPage</name>
    <message>
        <source>%1, shape %2, size %3</source>
        <translation>%1，形状 %2，大小 %3</translation>
    </message>
    <message>
        <source>%1, shown as magnitudes</source>
        <translation>%1，按模显示</translation>
    </message>
    <message>
        <source>This tensor holds no numbers. Values shows its text.</source>
        <translation>此张量不含数值。可在“数值”中查看其文本。</translation>
    </message>
    <message>
        <source>No value is finite at this step.</source>
        <translation>这一步没有有限值。</translation>
    </message>
    <message>
        <source>There are no values at this step.</source>
        <translation>这一步没有任何值。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Logged histogram, size %1</source>
        <translation>记录的直方图，大小 %1</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>%1 个 NaN，%2 个无穷大</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>形状 %1</translation>
    </message>
    <message>
        <source>Holds NaN</source>
        <translation>含有 NaN</translation>
    </message>
    <message>
        <source>Holds infinity</source>
        <translation>含有无穷大</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2 范数</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistoryPage</name>
    <message numerus="yes">
        <source>%n step(s) unread</source>
        <translation>
            <numerusform>%n 步未读取</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::HookPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a collection of your own, by pattern</source>
        <translation>按匹配模式添加自定义集合</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>所有集合</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>新建集合</translation>
    </message>
    <message>
        <source>Always saved</source>
        <translation>始终保存</translation>
    </message>
    <message>
        <source>Turned on by another setting</source>
        <translation>已由其他设置开启</translation>
    </message>
</context>
<context>
    <name>stepwatch::HookPreview</name>
    <message>
        <source>All four modes</source>
        <translation>全部四种模式</translation>
    </message>
    <message>
        <source>Steps in the preview</source>
        <translation>预览的步数</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>Nothing, until the errors are fixed.</source>
        <translation>错误修正之前，没有任何内容。</translation>
    </message>
    <message>
        <source>The run whose tensors the patterns are tried on</source>
        <translation>用此运行的张量来测试匹配模式</translation>
    </message>
    <message>
        <source>What gets saved in</source>
        <translation>将保存的内容，预览范围</translation>
    </message>
    <message>
        <source>To try patterns and estimate the disk use, launch or open a run that has saved tensors.</source>
        <translation>若要测试匹配模式并估算磁盘占用，请启动或打开一个保存过张量的运行。</translation>
    </message>
    <message>
        <source>With the tensors that this run saved: about %1 in %2 training steps, and %3 in as many of evaluation.</source>
        <translation>按此运行保存的张量估算：%2 个训练步约占 %1，同样多的评估步约占 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %n tensor(s) of which it saved only reductions.</source>
        <translation>
            <numerusform>未计入：%n 个仅保存了归约结果的张量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, which the framework fills by role.</source>
        <translation>未计入：%1（由框架按用途填充）。</translation>
    </message>
</context>
<context>
    <name>stepwatch::HostProfileDialog</name>
    <message>
        <source>Profile of %1</source>
        <translation>%1 的主机设置</translation>
    </message>
    <message>
        <source>Run by bash before each job, such as: module load cuda</source>
        <translation>每个作业开始前由 bash 执行，例如：module load cuda</translation>
    </message>
    <message>
        <source>A file on this machine, for runs that have none</source>
        <translation>本机上的文件，供没有机器配置的运行使用</translation>
    </message>
    <message>
        <source>Machine config</source>
        <translation>机器配置</translation>
    </message>
    <message>
        <source>How the other hosts of a run reach it; by default as ssh did</source>
        <translation>运行中的其他主机访问它所用的地址；默认与 ssh 所用的相同</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Runs folder</source>
        <translation>运行文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>Set-&amp;up lines</source>
        <translation>初始化命令(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a machine config</source>
        <translation>选择机器配置</translation>
    </message>
</context>
<context>
    <name>stepwatch::HostReportView</name>
    <message>
        <source>Cancel the &amp;test</source>
        <translation>取消测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>测试连接(&amp;T)</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
</context>
<context>
    <name>stepwatch::LayoutForm</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>The command runs once, and sees the devices that it would in a shell.</source>
        <translation>命令只运行一次，可见的设备与在 shell 中运行时相同。</translation>
    </message>
    <message>
        <source>Write the command of one rank; Stepwatch puts torchrun in front. The first machine&apos;s result is the run&apos;s. Add machines under Where.</source>
        <translation>请填写单个 rank 的命令，Stepwatch 会在前面加上 torchrun。第一台机器的结果即为此运行的结果。可在“位置”中添加机器。</translation>
    </message>
    <message>
        <source>The command runs once for each box, with its own TF_CONFIG and console. The chief&apos;s result is the run&apos;s, and the others are then stopped. Add machines under Where.</source>
        <translation>每个方框各运行一次命令，各有自己的 TF_CONFIG 和控制台。chief 的结果即为此运行的结果，其余进程随后会被停止。可在“位置”中添加机器。</translation>
    </message>
    <message>
        <source>The script builds the strategy, whose name it finds in STEPWATCH_STRATEGY.</source>
        <translation>策略由脚本构建，脚本可从 STEPWATCH_STRATEGY 获取其名称。</translation>
    </message>
    <message>
        <source>All layouts</source>
        <translation>所有布局</translation>
    </message>
    <message>
        <source>Choose among</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Replaces the command with a short script that builds this layout</source>
        <translation>将命令替换为构建此布局的简短脚本</translation>
    </message>
    <message>
        <source>Use the PyTorch example</source>
        <translation>使用 PyTorch 示例</translation>
    </message>
    <message>
        <source>Use the TensorFlow example</source>
        <translation>使用 TensorFlow 示例</translation>
    </message>
</context>
<context>
    <name>stepwatch::Legend</name>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::LinkBar</name>
    <message>
        <source>%1 has not answered since %2, so what is shown may be out of date. One of its disks may be hanging.</source>
        <translation>%1 自 %2 起没有响应，显示的内容可能已过时。它的某个磁盘可能卡住了。</translation>
    </message>
    <message>
        <source>Disconnected, with data as of %1 (%2).</source>
        <translation>已断开，数据截至 %1（%2）。</translation>
    </message>
    <message>
        <source>Stepwatch keeps trying.</source>
        <translation>Stepwatch 会持续重试。</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
</context>
<context>
    <name>stepwatch::LoginDialog</name>
    <message>
        <source>Log in to %1</source>
        <translation>登录 %1</translation>
    </message>
    <message>
        <source>Is this the right machine?</source>
        <translation>这是你要连接的机器吗？</translation>
    </message>
    <message>
        <source>It goes to ssh, and is not stored.</source>
        <translation>输入的内容将交给 ssh，不会被保存。</translation>
    </message>
    <message>
        <source>&amp;Log in</source>
        <translation>登录(&amp;L)</translation>
    </message>
    <message>
        <source>Compare the fingerprint with the one from its administrator.</source>
        <translation>请将此指纹与其管理员提供的指纹进行比对。</translation>
    </message>
    <message>
        <source>&amp;Trust and connect</source>
        <translation>信任并连接(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>允许(&amp;A)</translation>
    </message>
</context>
<context>
    <name>stepwatch::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;remote…</source>
        <translation>打开远程文件夹(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>Close &amp;another folder</source>
        <translation>关闭其他文件夹(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;workspace…</source>
        <translation>打开工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save workspace as…</source>
        <translation>工作区另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;New config</source>
        <translation>新建配置(&amp;N)</translation>
    </message>
    <message>
        <source>Open confi&amp;g…</source>
        <translation>打开配置(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Metrics from printed lines…</source>
        <translation>从打印的行提取指标(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;GPU log columns…</source>
        <translation>GPU 日志列(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Watch a machine…</source>
        <translation>监视机器(&amp;W)…</translation>
    </message>
    <message>
        <source>R&amp;ules…</source>
        <translation>规则(&amp;U)…</translation>
    </message>
    <message>
        <source>Launch the &amp;demo</source>
        <translation>启动演示(&amp;D)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>TensorBoard, smdebug, CSV or JSON logs on this machine.</source>
        <translation>本机上的 TensorBoard、smdebug、CSV 或 JSON 日志。</translation>
    </message>
    <message>
        <source>Launch your script here, over SSH or on Slurm.</source>
        <translation>在本机、通过 SSH 或在 Slurm 上启动脚本。</translation>
    </message>
    <message>
        <source>Three small networks really train, and one goes wrong.</source>
        <translation>真实训练三个小型网络，其中一个会出问题。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Fi&amp;ndings</source>
        <translation>诊断结果(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Run list</source>
        <translation>运行列表(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;log</source>
        <translation>打开日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Stepwatch</source>
        <translation>关于 Stepwatch(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the recent items</source>
        <translation>清除最近的项目(&amp;C)</translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation>转到运行</translation>
    </message>
    <message>
        <source>Stop loading, and close the folder</source>
        <translation>停止加载并关闭文件夹</translation>
    </message>
    <message>
        <source>Stepwatch</source>
        <translation>Stepwatch</translation>
    </message>
    <message>
        <source>Leave the remaining runs alone</source>
        <translation>不再处理其余的运行</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>已关闭 %1。</translation>
    </message>
    <message>
        <source>Loading %p%</source>
        <translation>正在加载 %p%</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>正在查找运行…</translation>
    </message>
    <message>
        <source>No logs in %1 yet</source>
        <translation>%1 中尚无日志</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>We&amp;bhook…</source>
        <translation>Webhook(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>The same over SSH or from a bucket, with nothing to install there.</source>
        <translation>通过 SSH 或从存储桶打开，对方无需安装任何东西。</translation>
    </message>
    <message>
        <source>E&amp;xport all points…</source>
        <translation>导出所有数据点(&amp;X)…</translation>
    </message>
</context>
<context>
    <name>stepwatch::MapPage</name>
    <message>
        <source>No listed tensor is a gradient with a norm. Turn on the “gradients” collection, whole or with the l2_norm reduction.</source>
        <translation>列出的张量中没有带范数的梯度。请开启“gradients”集合，保存完整张量或使用 l2_norm 归约。</translation>
    </message>
    <message>
        <source>No listed tensor is a weight with a norm. Turn on the “weights” collection, whole or with the l2_norm reduction.</source>
        <translation>列出的张量中没有带范数的权重。请开启“weights”集合，保存完整张量或使用 l2_norm 归约。</translation>
    </message>
    <message>
        <source>This needs whole weights at two steps or more. Turn on the “weights” collection, without reductions.</source>
        <translation>此项需要至少两步的完整权重。请开启“weights”集合，且不使用归约。</translation>
    </message>
    <message>
        <source>This needs whole tensors. Turn on a collection without reductions.</source>
        <translation>此项需要完整张量。请开启一个集合，且不使用归约。</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>梯度范数</translation>
    </message>
    <message>
        <source>Weight norm</source>
        <translation>权重范数</translation>
    </message>
    <message>
        <source>Update ratio</source>
        <translation>更新比</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>零值占比</translation>
    </message>
    <message>
        <source>Share not finite</source>
        <translation>非有限值占比</translation>
    </message>
    <message>
        <source>Model map</source>
        <translation>模型概览图</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>The map needs the tensors themselves. Press Read above.</source>
        <translation>概览图需要张量本身的数据。请点击上方的“读取”。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>holds NaN</source>
        <translation>含有 NaN</translation>
    </message>
    <message>
        <source>is infinite</source>
        <translation>为无穷大</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 at step %2: %3</source>
        <translation>%1，第 %2 步：%3</translation>
    </message>
    <message>
        <source>%1 by saved steps; a cell shows the worst of several.</source>
        <translation>各保存步的%1；每格显示多个值中最差的一个。</translation>
    </message>
    <message>
        <source>%1 by saved steps.</source>
        <translation>各保存步的%1。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Click to open one, or drag to zoom.</source>
        <translation>单击可打开，拖动可缩放。</translation>
    </message>
    <message>
        <source>Right-click to see all again.</source>
        <translation>右键单击可重新显示全部。</translation>
    </message>
</context>
<context>
    <name>stepwatch::MediaCard</name>
    <message>
        <source>Its first is at step %1.</source>
        <translation>首次记录在第 %1 步。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>These are not shown here. “stepwatch export --what %1” lists them.</source>
        <translation>这些内容不在此处显示。可用“stepwatch export --what %1”列出。</translation>
    </message>
</context>
<context>
    <name>stepwatch::MediaView</name>
    <message>
        <source>Filter tags</source>
        <translation>筛选标签</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Step %1, the newest</source>
        <translation>第 %1 步（最新）</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>大小(&amp;S)</translation>
    </message>
    <message>
        <source>No tag matches “%1”</source>
        <translation>没有与“%1”匹配的标签</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>请更改或清除筛选条件。</translation>
    </message>
    <message>
        <source>%1 (entry %2)</source>
        <translation>%1（第 %2 条）</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>源文本(&amp;O)</translation>
    </message>
    <message>
        <source>Show text as it was logged, and not as Markdown</source>
        <translation>按记录的原样显示文本，而不是渲染为 Markdown</translation>
    </message>
    <message>
        <source>No media yet</source>
        <translation>尚无媒体</translation>
    </message>
    <message>
        <source>Images, text, audio, PR curves and tables appear as soon as a checked run logs some, with SummaryWriter.add_image or wandb.Table for example.</source>
        <translation>勾选的运行一旦记录了图像、文本、音频、PR 曲线或表格（例如用 SummaryWriter.add_image 或 wandb.Table），它们就会出现在这里。</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricRows</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳值</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>所在步</translation>
    </message>
    <message>
        <source>Chart of %1</source>
        <translation>%1 的图表</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricsControls</name>
    <message>
        <source>Filter tags</source>
        <translation>筛选标签</translation>
    </message>
    <message>
        <source>Lo&amp;g y</source>
        <translation>对数 y 轴(&amp;G)</translation>
    </message>
    <message>
        <source>Gro&amp;up…</source>
        <translation>分组(&amp;U)…</translation>
    </message>
    <message>
        <source>Average runs, such as the seeds of one setting</source>
        <translation>对多个运行取平均，例如同一设置下的不同随机种子</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>By relative time</source>
        <translation>按相对时间</translation>
    </message>
    <message>
        <source>By wall time</source>
        <translation>按实际时间</translation>
    </message>
    <message>
        <source>By a metric…</source>
        <translation>按指标…</translation>
    </message>
    <message>
        <source>Kind of smoothing</source>
        <translation>平滑方式</translation>
    </message>
    <message>
        <source>TensorBoard&apos;s moving average, or the mean of the last so many points</source>
        <translation>TensorBoard 的滑动平均，或最近若干个点的均值</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Window mean</source>
        <translation>窗口均值</translation>
    </message>
    <message>
        <source>New c&amp;hart…</source>
        <translation>新建图表(&amp;H)…</translation>
    </message>
    <message>
        <source>Several tags on one chart, or a formula</source>
        <translation>在一张图表中显示多个标签，或使用公式</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>对数 x 轴(&amp;X)</translation>
    </message>
    <message>
        <source>Let &amp;outliers run off the chart</source>
        <translation>允许离群值超出图表(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hide what a resume superseded</source>
        <translation>隐藏被续训取代的数据(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Zoom all charts together</source>
        <translation>同步缩放所有图表(&amp;Z)</translation>
    </message>
    <message>
        <source>A chart for each &amp;mode</source>
        <translation>每种模式一张图表(&amp;M)</translation>
    </message>
    <message>
        <source>A chart for each &amp;worker</source>
        <translation>每个工作进程一张图表(&amp;W)</translation>
    </message>
    <message>
        <source>A chart for each &amp;subfolder or file</source>
        <translation>每个子文件夹或文件一张图表(&amp;S)</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricsView</name>
    <message>
        <source>“%1” failed before it logged any. The Console shows what it printed.</source>
        <translation>“%1”在记录任何标量之前就失败了。可在“控制台”中查看其输出。</translation>
    </message>
    <message>
        <source>“%1” has profiles, which are in the Profile view.</source>
        <translation>“%1”有性能分析结果，可在“性能分析”视图中查看。</translation>
    </message>
    <message>
        <source>“%1” has results in the Benchmarks view.</source>
        <translation>“%1”的结果可在“基准测试”视图中查看。</translation>
    </message>
    <message>
        <source>“%1” has machine readings, which are in the System view.</source>
        <translation>“%1”有机器监控数据，可在“系统”视图中查看。</translation>
    </message>
    <message>
        <source>Charts appear as soon as a checked run logs a scalar, with SummaryWriter.add_scalar or tf.summary.scalar for example.</source>
        <translation>勾选的运行一旦记录了标量（例如通过 SummaryWriter.add_scalar 或 tf.summary.scalar），图表就会显示。</translation>
    </message>
    <message>
        <source>Drag to zoom, Shift+drag to pan, Ctrl+wheel to zoom at the cursor, double-click to reset. Drag a title to move its chart.</source>
        <translation>拖动可缩放，Shift+拖动可平移，Ctrl+滚轮以光标为中心缩放，双击可重置。拖动标题可移动图表。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s)</source>
        <translation>
            <numerusform>%n 张图表</numerusform>
        </translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>尚无标量</translation>
    </message>
    <message>
        <source>No tag matches “%1”</source>
        <translation>没有与“%1”匹配的标签</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>请更改或清除筛选条件。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n run(s))</source>
        <translation>
            <numerusform>%1（%n 个运行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>对数 y 轴(&amp;Y)</translation>
    </message>
    <message>
        <source>Com&amp;bine with other tags…</source>
        <translation>与其他标签合并(&amp;B)…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>编辑(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Charts appear as soon as the script logs or prints a number. Some writers hold data back until they flush. If the Console shows numbers that are missing here, use Run &gt; Metrics from printed lines.</source>
        <translation>脚本一旦记录或打印数值，图表就会显示。有些写入器要到 flush 时才写出数据。如果控制台中的数值未在此显示，请使用“运行 &gt; 从打印的行提取指标”。</translation>
    </message>
    <message>
        <source>The statistics of tensors are in the Tensors view, where you can pin one to this view.</source>
        <translation>张量的统计量在“张量”视图中，可在那里将其置顶到此视图。</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>&amp;Figure for a paper…</source>
        <translation>论文插图(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>stepwatch::NamePicker</name>
    <message>
        <source>Filter tags</source>
        <translation>筛选标签</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>stepwatch::OfferBar</name>
    <message>
        <source>Is this a log of “%1”? Stepwatch cannot tell: %2</source>
        <translation>这是“%1”的日志吗？Stepwatch 无法判断：%2</translation>
    </message>
    <message>
        <source>Add to the run</source>
        <translation>添加到运行</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不添加</translation>
    </message>
    <message>
        <source>The answer was not recorded</source>
        <translation>答复未被记录</translation>
    </message>
</context>
<context>
    <name>stepwatch::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message numerus="yes">
        <source>‹ All %n run(s)</source>
        <translation>
            <numerusform>‹ 全部 %n 个运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ParallelChart</name>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>Drag along an axis to filter the runs, and click the axis to take that back.</source>
        <translation>沿坐标轴拖动可筛选运行，点击坐标轴可撤销。</translation>
    </message>
    <message>
        <source>The checked runs differ in no hyperparameter.</source>
        <translation>勾选的运行在超参数上没有差别。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>stepwatch::PatternDialog</name>
    <message>
        <source>Paste a few lines that your script prints</source>
        <translation>粘贴几行脚本打印的内容</translation>
    </message>
    <message>
        <source>Metrics from printed lines</source>
        <translation>从打印的行提取指标</translation>
    </message>
    <message>
        <source>Lines from a &amp;file…</source>
        <translation>从文件读取行(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>&amp;Lines to try them on</source>
        <translation>用于测试的行(&amp;L)</translation>
    </message>
    <message>
        <source>Chosen automatically</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>&amp;Metrics that were understood. Uncheck one to drop it, or double-click to rename it.</source>
        <translation>已识别的指标。取消勾选可将其去掉，双击可重命名(&amp;M)</translation>
    </message>
    <message>
        <source>The number that is the &amp;step</source>
        <translation>用作步数的数字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Patterns for lines that are not understood, one on each line</source>
        <translation>用于未识别行的匹配模式，每行一个(&amp;P)</translation>
    </message>
    <message>
        <source>Copy a piece of a line, and put {step} or a metric&apos;s {name} for each number and * for whatever varies. A regular expression with named groups works too.</source>
        <translation>复制某一行的片段，将每个数字换成 {step} 或指标的 {name}，将会变化的部分换成 *。也可以使用带命名分组的正则表达式。</translation>
    </message>
</context>
<context>
    <name>stepwatch::PictureGrid</name>
    <message>
        <source>No image was logged at this step.</source>
        <translation>这一步未记录图像。</translation>
    </message>
    <message>
        <source>&amp;Copy the image</source>
        <translation>复制图像(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save the image…</source>
        <translation>保存图像(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>stepwatch::PlotTabs</name>
    <message>
        <source>Kind of plot</source>
        <translation>图的类型</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
</context>
<context>
    <name>stepwatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Reopen the last folders at the start</source>
        <translation>启动时重新打开上次的文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>Another language shows from the next start. German and Chinese are machine-translated.</source>
        <translation>语言更改将在下次启动时生效。德文和中文为机器翻译。</translation>
    </message>
    <message>
        <source>Rules and &amp;notifications…</source>
        <translation>规则和通知(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>stepwatch::PreferencesKeeper</name>
    <message>
        <source>Your preferences are not in force. %1</source>
        <translation>您的首选项未生效。%1</translation>
    </message>
    <message>
        <source>Your preferences hold only until you quit. %1</source>
        <translation>您的首选项仅在退出前有效。%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::PresetMenu</name>
    <message>
        <source>Delete a preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>要删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>已删除预设“%1”。</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>另存为预设…</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>另存为预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>已保存预设“%1”。</translation>
    </message>
</context>
<context>
    <name>stepwatch::PrintedMetricsTable</name>
    <message>
        <source>Metrics found</source>
        <translation>找到的指标</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示为</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProblemView</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>“stepwatch inspect” lists the rest.</source>
        <translation>其余问题可用“stepwatch inspect”列出。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ProcessDiagram</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Processes and their devices</source>
        <translation>进程及其设备</translation>
    </message>
    <message>
        <source>GPU %1–%2</source>
        <translation>GPU %1–%2</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>任意设备</translation>
    </message>
    <message>
        <source>TPU</source>
        <translation>TPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>your script</source>
        <translation>你的脚本</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProfileView</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;Profile now</source>
        <translation>立即分析(&amp;P)</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>各步</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>Steps to profile</source>
        <translation>要分析的步数</translation>
    </message>
    <message>
        <source>Traces the next steps, with their data loading and Python calls.</source>
        <translation>跟踪接下来的几步，包括其数据加载和 Python 调用。</translation>
    </message>
    <message>
        <source>Nothing has been profiled</source>
        <translation>尚未进行性能分析</translation>
    </message>
    <message>
        <source>Launch a run with Record tensors and press Profile now, or open a folder with traces of torch.profiler, TensorFlow or smdebug.</source>
        <translation>开启“记录张量”启动运行后点击“立即分析”，或打开包含 torch.profiler、TensorFlow 或 smdebug 跟踪的文件夹。</translation>
    </message>
    <message>
        <source>%1 unread</source>
        <translation>%1 未读取</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>No spans yet</source>
        <translation>尚无区间</translation>
    </message>
    <message>
        <source>No step times yet</source>
        <translation>尚无每步耗时</translation>
    </message>
    <message>
        <source>No Python profile yet</source>
        <translation>尚无 Python 性能分析结果</translation>
    </message>
    <message>
        <source>Press Profile now. What it records appears here as soon as it is written.</source>
        <translation>请点击“立即分析”。记录的内容一经写入就会显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was asked to profile its next %n step(s).</source>
        <translation>
            <numerusform>已请求“%1”对接下来的 %n 步进行性能分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was asked to turn smdebug&apos;s timelines on. They stay on.</source>
        <translation>已请求“%1”开启 smdebug 的时间线。时间线将保持开启。</translation>
    </message>
    <message>
        <source>The run was not profiled</source>
        <translation>未能对运行进行性能分析</translation>
    </message>
    <message>
        <source>Turns smdebug&apos;s timelines on, and leaves them on. Python is not profiled, since smdebug would die of it.</source>
        <translation>开启 smdebug 的时间线并保持开启。不会分析 Python，否则 smdebug 会因此崩溃。</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>No work of a GPU has been traced</source>
        <translation>尚未跟踪到任何 GPU 活动</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProfilerPage</name>
    <message>
        <source>What to profile</source>
        <translation>分析内容</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Times are drawn for a job that starts now, with steps of</source>
        <translation>图中时间假定作业现在开始，每步耗时</translation>
    </message>
    <message>
        <source>What gets profiled</source>
        <translation>将分析的内容</translation>
    </message>
    <message>
        <source>Nothing, until the errors are fixed.</source>
        <translation>错误修正之前，没有任何内容。</translation>
    </message>
    <message>
        <source>Nothing: profiling is off.</source>
        <translation>无：性能分析已关闭。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>stepwatch::PythonPage</name>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身耗时</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累计耗时</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Time by function</source>
        <translation>各函数耗时</translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s), added up</source>
        <translation>
            <numerusform>%n 份性能分析结果的总和</numerusform>
        </translation>
    </message>
    <message>
        <source>No time was measured. smdebug&apos;s usual timer ticks only every 10 ms.</source>
        <translation>未测得任何耗时。smdebug 常用的计时器每 10 ms 才跳动一次。</translation>
    </message>
    <message>
        <source>Callers lie above what they call. Double-click a frame to zoom to it.</source>
        <translation>调用方位于被调用方之上。双击某一帧可放大到该帧。</translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s) to read</source>
        <translation>
            <numerusform>待读取 %n 份性能分析结果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ReadingBar</name>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>停止读取</translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>读取已停止</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>stepwatch::Readout</name>
    <message>
        <source>%1 (superseded)</source>
        <translation>%1（已被取代）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Runs %1–%2 of %3</source>
        <translation>第 %1–%2 个运行，共 %3 个</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>平滑值</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>区带</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>stepwatch::RemoteFolderDialog</name>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Open a remote folder</source>
        <translation>打开远程文件夹</translation>
    </message>
    <message>
        <source>Choose a folder on %1</source>
        <translation>选择 %1 上的文件夹</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上一级(&amp;U)</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>Connect to see its folders. Nothing has to be installed there.</source>
        <translation>连接后即可查看其文件夹。无需在该主机上安装任何软件。</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>位置(&amp;W)</translation>
    </message>
</context>
<context>
    <name>stepwatch::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>What you tried, and what you found</source>
        <translation>你尝试了什么，发现了什么</translation>
    </message>
    <message>
        <source>&amp;Save as HTML…</source>
        <translation>另存为 HTML(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;All or none</source>
        <translation>全选或全不选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Introduction</source>
        <translation>引言(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>One file with the %n shown run(s): these charts, the table, findings, notes, commands and commits.</source>
        <translation>
            <numerusform>一个文件，包含显示的 %n 个运行：这些图表、表格、发现、备注、命令和提交。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RequestCounter</name>
    <message numerus="yes">
        <source>%Ln cloud request(s)</source>
        <translation>
            <numerusform>%Ln 次云请求</numerusform>
        </translation>
    </message>
    <message>
        <source>Since Stepwatch has started. They have fetched %1.</source>
        <translation>自 Stepwatch 启动以来，共获取了 %1。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ResizeMenu</name>
    <message>
        <source>Resi&amp;ze</source>
        <translation>调整大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Move the divider &amp;left</source>
        <translation>左移分隔条(&amp;L)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Move the divider &amp;right</source>
        <translation>右移分隔条(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Move the divider &amp;up</source>
        <translation>上移分隔条(&amp;U)</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Move the divider &amp;down</source>
        <translation>下移分隔条(&amp;D)</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>&amp;Widen the column</source>
        <translation>加宽列(&amp;W)</translation>
    </message>
    <message>
        <source>Alt++</source>
        <translation>Alt++</translation>
    </message>
    <message>
        <source>&amp;Narrow the column</source>
        <translation>缩窄列(&amp;N)</translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation>Alt+-</translation>
    </message>
</context>
<context>
    <name>stepwatch::ResumeDialog</name>
    <message>
        <source>Resume</source>
        <translation>续训</translation>
    </message>
    <message>
        <source>%1, perhaps of another run</source>
        <translation>%1，可能属于其他运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Its path on the run&apos;s host</source>
        <translation>它在运行所在主机上的路径</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>续训(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” gets a new attempt, with the code as it is now. Its curves go on.</source>
        <translation>“%1”将使用当前的代码开始新的尝试。其曲线会接续下去。</translation>
    </message>
    <message>
        <source>&amp;Checkpoint</source>
        <translation>检查点(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add to the command</source>
        <translation>追加到命令(&amp;A)</translation>
    </message>
    <message>
        <source>Without a checkpoint, the same command runs again.</source>
        <translation>不使用检查点时，将再次执行同一命令。</translation>
    </message>
    <message>
        <source>%1 is not whole, and is not offered.</source>
        <translation>%1 不完整，因此未列出。</translation>
    </message>
</context>
<context>
    <name>stepwatch::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>(off)</source>
        <translation>（已关闭）</translation>
    </message>
    <message>
        <source>(stops)</source>
        <translation>（会停止运行）</translation>
    </message>
    <message>
        <source>Correct the rules marked ✕ first.</source>
        <translation>请先更正标有 ✕ 的规则。</translation>
    </message>
    <message>
        <source>Saving stops what has such a finding already: %1.</source>
        <translation>保存后，已有此类诊断结果的运行将被停止：%1。</translation>
    </message>
    <message>
        <source>These hold for all runs, and for “stepwatch diagnose”.</source>
        <translation>这些规则适用于所有运行，以及“stepwatch diagnose”。</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunActions</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>&amp;New run…</source>
        <translation>新建运行(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>再次运行(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Clone and &amp;edit…</source>
        <translation>克隆并编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Clone its s&amp;weep…</source>
        <translation>克隆其参数扫描(&amp;W)…</translation>
    </message>
    <message>
        <source>Re&amp;queue…</source>
        <translation>重新排队(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Stop…</source>
        <translation>停止(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>删除(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close folder</source>
        <translation>关闭文件夹(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>仅显示此项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Alias, note and colour…</source>
        <translation>别名、备注和颜色(&amp;A)…</translation>
    </message>
    <message>
        <source>Launching the demo…</source>
        <translation>正在启动演示…</translation>
    </message>
    <message>
        <source>The demo did not start</source>
        <translation>演示未能启动</translation>
    </message>
    <message>
        <source>The run cannot be edited</source>
        <translation>无法编辑此运行</translation>
    </message>
    <message>
        <source>“%1” was part of a sweep. By itself it starts at once, whatever that sweep&apos;s limit, and may take a GPU that the sweep is using.</source>
        <translation>“%1”原属于一次参数扫描。单独运行时它会立即启动，不受该参数扫描的并发限制，并可能占用参数扫描正在使用的 GPU。</translation>
    </message>
    <message>
        <source>Launching “%1” again…</source>
        <translation>正在再次启动“%1”…</translation>
    </message>
    <message>
        <source>The run was not launched</source>
        <translation>运行未能启动</translation>
    </message>
    <message>
        <source>Stop %1, with every process started? What has been logged is kept.</source>
        <translation>要停止 %1及其启动的所有进程吗？已记录的内容会保留。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation>正在停止 %1…</translation>
    </message>
    <message>
        <source>Stopped %1.</source>
        <translation>已停止 %1。</translation>
    </message>
    <message>
        <source>The run was not stopped</source>
        <translation>运行未能停止</translation>
    </message>
    <message>
        <source>Re&amp;queue</source>
        <translation>重新排队(&amp;Q)</translation>
    </message>
    <message>
        <source>Requeuing %1…</source>
        <translation>正在将 %1重新排队…</translation>
    </message>
    <message>
        <source>Requeued %1.</source>
        <translation>已将 %1重新排队。</translation>
    </message>
    <message>
        <source>The run was not requeued</source>
        <translation>运行未能重新排队</translation>
    </message>
    <message>
        <source>Delete %1 for good? All logs, checkpoints and other files in here go too:

%2</source>
        <translation>要永久删除 %1吗？以下位置中的所有日志、检查点和其他文件也将一并删除：

%2</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Deleting %1…</source>
        <translation>正在删除 %1…</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>The run was not deleted</source>
        <translation>运行未能删除</translation>
    </message>
    <message numerus="yes">
        <source>Stepwatch is still working on %n run(s). If you quit now, that may be left half done.</source>
        <translation>
            <numerusform>Stepwatch 仍在处理 %n 个运行。如果现在退出，操作可能只完成一半。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>已关闭 %1。</translation>
    </message>
    <message>
        <source>“%1” was launched.</source>
        <translation>“%1”已启动。</translation>
    </message>
    <message>
        <source>The copy of the working folder</source>
        <translation>工作文件夹的副本</translation>
    </message>
    <message>
        <source>Resume from a c&amp;heckpoint…</source>
        <translation>续训(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Kill now…</source>
        <translation>立即强制终止(&amp;K)…</translation>
    </message>
    <message>
        <source>Looking for the checkpoints of %1…</source>
        <translation>正在查找 %1的检查点…</translation>
    </message>
    <message>
        <source>The run was not resumed</source>
        <translation>运行未能续训</translation>
    </message>
    <message>
        <source>Resuming %1…</source>
        <translation>正在续训 %1…</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>已开始续训 %1。</translation>
    </message>
    <message>
        <source>Kill %1 now? A checkpoint that is being written will not be whole.</source>
        <translation>要立即强制终止 %1吗？正在写入的检查点将不完整。</translation>
    </message>
    <message>
        <source>&amp;Kill now</source>
        <translation>立即强制终止(&amp;K)</translation>
    </message>
    <message>
        <source>Killing %1…</source>
        <translation>正在强制终止 %1…</translation>
    </message>
    <message>
        <source>&amp;Tags and project…</source>
        <translation>标记和项目(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Take out of the archi&amp;ve</source>
        <translation>取消归档(&amp;V)</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>归档(&amp;V)</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunCatalog</name>
    <message>
        <source>a folder with so many text files is taken for a dataset</source>
        <translation>文本文件如此之多的文件夹被视为数据集</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunDelegate</name>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n 个张量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s)</source>
        <translation>
            <numerusform>%n 份性能分析结果</numerusform>
        </translation>
    </message>
    <message>
        <source>benchmark results</source>
        <translation>基准测试结果</translation>
    </message>
    <message>
        <source>machine readings</source>
        <translation>机器监控数据</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>launched %1</source>
        <translation>启动于 %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 个点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Last point: %1</source>
        <translation>最新数据点：%1</translation>
    </message>
    <message numerus="yes">
        <source>Includes %n subfolder(s)</source>
        <translation>
            <numerusform>包含 %n 个子文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>code version %1 of %2</source>
        <translation>代码版本 %1/%2</translation>
    </message>
    <message>
        <source>%1 not copied</source>
        <translation>%1 未复制</translation>
    </message>
    <message>
        <source>%1, past its time limit</source>
        <translation>%1，将超出时间限制</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunDetailsDialog</name>
    <message>
        <source>Alias, note and colour</source>
        <translation>别名、备注和颜色</translation>
    </message>
    <message>
        <source>&amp;Alias</source>
        <translation>别名(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>其他(&amp;O)…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>For the progress of a run that does not tell its own total</source>
        <translation>运行自身未报告总步数时，用于计算其进度</translation>
    </message>
    <message>
        <source>&amp;Total steps</source>
        <translation>总步数(&amp;T)</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunFilterBox</name>
    <message>
        <source>Part of a name, a regular expression, or conditions such as
%1
Down lists what can come next.</source>
        <translation>名称的一部分、正则表达式，或如下条件
%1
按向下键可列出接下来能输入的内容。</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunGuard</name>
    <message>
        <source>“%1” has finished</source>
        <translation>“%1”已完成</translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation>“%1”已失败</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>“%2”：%1</translation>
    </message>
    <message>
        <source>Stopped “%1” for the rule %2</source>
        <translation>已根据规则 %2 停止“%1”</translation>
    </message>
    <message>
        <source>Could not stop “%1” for the rule %2</source>
        <translation>未能根据规则 %2 停止“%1”</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunHealth</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 % busy</source>
        <translation>利用率 %1 %</translation>
    </message>
    <message>
        <source>%1 of %2 GiB</source>
        <translation>%1 / %2 GiB</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Give a total…</source>
        <translation>指定总步数…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>续训…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>Kill now…</source>
        <translation>立即强制终止…</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Clone and edit…</source>
        <translation>克隆并编辑…</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>ends at about %1</source>
        <translation>预计 %1 结束</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPage</name>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>位置(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>Swee&amp;p</source>
        <translation>参数扫描(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hook</source>
        <translation>钩子(&amp;H)</translation>
    </message>
    <message>
        <source>Give the script a hook config, for stepwatch_hook or smdebug</source>
        <translation>为脚本提供钩子配置，供 stepwatch_hook 或 smdebug 使用</translation>
    </message>
    <message>
        <source>P&amp;rofiler</source>
        <translation>性能分析器(&amp;R)</translation>
    </message>
    <message>
        <source>Give the script a profiler config, for stepwatch_hook or smdebug</source>
        <translation>为脚本提供性能分析器配置，用于 stepwatch_hook 或 smdebug</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>基准测试(&amp;B)</translation>
    </message>
    <message>
        <source>Add PerfZero&apos;s flags to the command</source>
        <translation>将 PerfZero 的选项添加到命令中</translation>
    </message>
    <message>
        <source>M&amp;achine</source>
        <translation>机器(&amp;A)</translation>
    </message>
    <message>
        <source>Give the trainer a static_config.yaml</source>
        <translation>为训练器提供 static_config.yaml</translation>
    </message>
    <message>
        <source>Files beside the hook config</source>
        <translation>钩子配置的配套文件</translation>
    </message>
    <message>
        <source>New resourceconfig.json…</source>
        <translation>新建 resourceconfig.json…</translation>
    </message>
    <message>
        <source>smdebug reads that one from a fixed path, so a run cannot carry it.</source>
        <translation>smdebug 从固定路径读取该文件，因此运行无法自带它。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>&amp;smdebug</source>
        <translation>smdebug(&amp;S)</translation>
    </message>
    <message>
        <source>A plain PyTorch script obeys this only with Record tensors on.</source>
        <translation>普通的 PyTorch 脚本只有在开启“记录张量”后才会遵循此配置。</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>My script has a hook</source>
        <translation>我的脚本自带钩子</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>配置</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPanel</name>
    <message>
        <source>Filter runs</source>
        <translation>筛选运行</translation>
    </message>
    <message>
        <source>Show or hide all listed runs</source>
        <translation>显示或隐藏所有列出的运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) shown</source>
        <translation>
            <numerusform>已显示 %1 个运行，共 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>%1 archived</source>
        <translation>%1 个已归档</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPicker</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunRows</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>here</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunSetup</name>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n 个软件包</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>超参数</translation>
    </message>
    <message>
        <source>Code and packages</source>
        <translation>代码和软件包</translation>
    </message>
    <message>
        <source>Checkpoints and files</source>
        <translation>检查点和文件</translation>
    </message>
    <message>
        <source>Show the code…</source>
        <translation>显示代码…</translation>
    </message>
    <message>
        <source>The code of “%1”</source>
        <translation>“%1”的代码</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Resumed from</source>
        <translation>续训起点</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>The job&apos;s host could not reach it: %1</source>
        <translation>作业所在主机无法访问它：%1</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>跟踪工具</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n 个源文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>checkpoint, not whole</source>
        <translation>检查点，不完整</translation>
    </message>
    <message>
        <source>checkpoint, perhaps of another run</source>
        <translation>检查点，可能属于其他运行</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunTreeModel</name>
    <message>
        <source>Launched</source>
        <translation>已启动的运行</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunView</name>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>名称的一部分，或正则表达式</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunWindow</name>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The exact command</source>
        <translation>实际执行的命令</translation>
    </message>
    <message>
        <source>Enter the command that starts the training. What exactly will run appears here.</source>
        <translation>请输入启动训练的命令。实际将执行的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>正在启动…</translation>
    </message>
    <message numerus="yes">
        <source>Launch %n run(s)</source>
        <translation>
            <numerusform>启动 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Launching on %1…</source>
        <translation>正在 %1 上启动…</translation>
    </message>
    <message>
        <source>Cancelling, as soon as the step under way has ended…</source>
        <translation>当前操作结束后即取消…</translation>
    </message>
    <message>
        <source>Launched. The changes to the file are not saved yet.</source>
        <translation>已启动。对文件的更改尚未保存。</translation>
    </message>
</context>
<context>
    <name>stepwatch::SageMakerDialog</name>
    <message>
        <source>Export for SageMaker</source>
        <translation>为 SageMaker 导出</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Merge these members into a CreateTrainingJob request. Nothing is sent to AWS from here.</source>
        <translation>请将这些成员合并到 CreateTrainingJob 请求中。此处不会向 AWS 发送任何内容。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::SageMakerMenu</name>
    <message>
        <source>Sage&amp;Maker</source>
        <translation>SageMaker(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export for CreateTrainingJob…</source>
        <translation>为 CreateTrainingJob 导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import a DescribeTrainingJob reply…</source>
        <translation>导入 DescribeTrainingJob 响应(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a DescribeTrainingJob reply</source>
        <translation>导入 DescribeTrainingJob 响应</translation>
    </message>
    <message>
        <source>Import one from the &amp;clipboard</source>
        <translation>从剪贴板导入响应(&amp;C)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The text must be mended first.</source>
        <translation>必须先修正文本。</translation>
    </message>
    <message>
        <source>That job has no config of this kind.</source>
        <translation>该作业没有此类配置。</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>已导入：%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScalarChart</name>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The series share no steps.</source>
        <translation>这些序列没有共同的步。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScatterChart</name>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1：取 %3 时为 %2</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScatterPanel</name>
    <message>
        <source>Hyperparameter</source>
        <translation>超参数</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相对于</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) without a value</source>
        <translation>
            <numerusform>%n 个运行没有值</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a metric to the table.</source>
        <translation>请向表格添加指标。</translation>
    </message>
    <message>
        <source>No run has both.</source>
        <translation>没有运行同时具有这两项。</translation>
    </message>
    <message>
        <source>No hyperparameters to plot. They come from a launched script, add_hparams, hparams.yaml and Hydra&apos;s config.</source>
        <translation>没有可绘制的超参数。超参数来自已启动的脚本、add_hparams、hparams.yaml 以及 Hydra 的配置。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScheduleEditor</name>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
    <message>
        <source>Only for a script that never calls set_mode</source>
        <translation>仅适用于从不调用 set_mode 的脚本</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>No mode set</source>
        <translation>未设置模式</translation>
    </message>
    <message>
        <source>A step is saved if it is in the range and a multiple of the interval, or if it is listed. The arrow keys move among these.</source>
        <translation>若某步在范围内且是间隔的倍数，或已被列出，则保存该步。方向键可在这些输入框间移动。</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScopeForm</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The chosen run&apos;s tensors, matches first</source>
        <translation>所选运行的张量，匹配项在前</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>所有集合</translation>
    </message>
    <message>
        <source>What every collection inherits, unless it has a setting of its own.</source>
        <translation>所有集合都会继承这些设置，除非它有自己的设置。</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>新建集合</translation>
    </message>
    <message>
        <source>The tensors whose names match its patterns.</source>
        <translation>名称符合其匹配模式的张量。</translation>
    </message>
    <message>
        <source>Added to the built-in pattern, %1</source>
        <translation>追加到内置匹配模式 %1</translation>
    </message>
    <message>
        <source>Inherited from All collections: %1.</source>
        <translation>继承自“所有集合”：%1。</translation>
    </message>
    <message>
        <source>Tick this collection to see what it matches.</source>
        <translation>勾选此集合即可查看其匹配的内容。</translation>
    </message>
    <message>
        <source>The framework fills this by role. Patterns add %1 of the chosen run&apos;s %2 tensors:</source>
        <translation>此集合由框架按用途填充。匹配模式另外加入了所选运行 %2 个张量中的 %1 个：</translation>
    </message>
    <message>
        <source>Matches %1 of the chosen run&apos;s %2 tensors:</source>
        <translation>匹配所选运行 %2 个张量中的 %1 个：</translation>
    </message>
</context>
<context>
    <name>stepwatch::SliceControls</name>
    <message>
        <source>Axis of the rows</source>
        <translation>行对应的轴</translation>
    </message>
    <message>
        <source>Axis of the columns</source>
        <translation>列对应的轴</translation>
    </message>
    <message>
        <source>Rows: axis %1 (%2)</source>
        <translation>行：轴 %1（%2）</translation>
    </message>
    <message>
        <source>Columns: axis %1 (%2)</source>
        <translation>列：轴 %1（%2）</translation>
    </message>
    <message>
        <source>Axis %1: </source>
        <translation>轴 %1： </translation>
    </message>
    <message>
        <source>Index on axis %1</source>
        <translation>轴 %1 上的索引</translation>
    </message>
</context>
<context>
    <name>stepwatch::SlicePage</name>
    <message>
        <source>Heat map of the slice</source>
        <translation>切片的热力图</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>此张量为空。</translation>
    </message>
    <message>
        <source>This tensor holds no numbers. Values shows its text.</source>
        <translation>此张量不含数值。可在“数值”中查看其文本。</translation>
    </message>
    <message>
        <source>Drag to zoom, or click for the exact values.</source>
        <translation>拖动可缩放，单击可查看精确值。</translation>
    </message>
    <message>
        <source>Right-click to see all again.</source>
        <translation>右键单击可重新显示全部。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Each cell shows the largest of several values. %1</source>
        <translation>每格显示多个值中最大的一个。%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::SpanView</name>
    <message>
        <source>Drag to pan, Ctrl+wheel to zoom, Shift+drag to select a range. Double-click a span to zoom to it, or elsewhere to see all.</source>
        <translation>拖动可平移，Ctrl+滚轮可缩放，Shift+拖动可选择范围。双击区间可放大到该区间，双击其他位置可显示全部。</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>耗时 %1</translation>
    </message>
    <message>
        <source>Starts at %1 s</source>
        <translation>开始于第 %1 秒</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU 利用率</translation>
    </message>
    <message>
        <source>Launched by %1</source>
        <translation>由 %1 启动</translation>
    </message>
</context>
<context>
    <name>stepwatch::StartForm</name>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>What you launch will be listed here.</source>
        <translation>你启动过的命令会列在这里。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>What any script logs or prints, and the load of its machine.</source>
        <translation>任何脚本记录或打印的内容，以及其机器的负载。</translation>
    </message>
    <message>
        <source>For PyTorch, with no change to the script: also its loss, weights and gradients, and checks for common mistakes.</source>
        <translation>用于 PyTorch，无需修改脚本：另外记录损失、权重和梯度，并检查常见错误。</translation>
    </message>
    <message>
        <source>Everything, to debug</source>
        <translation>全部，用于调试</translation>
    </message>
    <message>
        <source>Also the output of every layer, more often, and where the first NaN arises. It slows the training.</source>
        <translation>另外更频繁地记录每层的输出，以及第一个 NaN 出现的位置。这会减慢训练。</translation>
    </message>
    <message>
        <source>My own settings</source>
        <translation>我自己的设置</translation>
    </message>
    <message>
        <source>As under Hook and Options.</source>
        <translation>见“钩子”和“选项”。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Where the command starts, on %1.</source>
        <translation>命令在 %1 上的启动位置。</translation>
    </message>
    <message>
        <source>On this machine. The command starts in a copy of it.</source>
        <translation>位于本机。命令在它的副本中启动。</translation>
    </message>
    <message>
        <source>The one that Stepwatch was started in</source>
        <translation>启动 Stepwatch 时所在的环境</translation>
    </message>
    <message>
        <source>As the host&apos;s profile sets it up</source>
        <translation>按主机配置文件的设置</translation>
    </message>
    <message>
        <source>Recent</source>
        <comment>Commands</comment>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Tensors and checks</source>
        <translation>张量和检查</translation>
    </message>
    <message>
        <source>That of the image</source>
        <translation>镜像中的设置</translation>
    </message>
    <message>
        <source>Where the command starts, in its container.</source>
        <translation>命令在容器中启动的位置。</translation>
    </message>
</context>
<context>
    <name>stepwatch::StatisticsPage</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2 范数</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Update ratio</source>
        <translation>更新比</translation>
    </message>
    <message>
        <source>Zeros (%)</source>
        <translation>零值（%）</translation>
    </message>
    <message>
        <source>Dead units (%)</source>
        <translation>失活神经元（%）</translation>
    </message>
    <message>
        <source>Saturated values (%)</source>
        <translation>饱和值（%）</translation>
    </message>
    <message>
        <source>Not finite (%)</source>
        <translation>非有限值（%）</translation>
    </message>
    <message>
        <source>No numbers of this tensor were saved.</source>
        <translation>未保存此张量的任何数值。</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepBar</name>
    <message>
        <source>Follow ne&amp;west</source>
        <translation>跟随最新(&amp;W)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Step %1 (%2 of %3)</source>
        <translation>第 %1 步（%2 / %3）</translation>
    </message>
    <message>
        <source>Step %1 of mode %2</source>
        <translation>%2 模式的第 %1 步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play through the steps</source>
        <translation>逐步播放</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepStrip</name>
    <message>
        <source>Steps</source>
        <translation>各步</translation>
    </message>
    <message>
        <source>Under the pointer: step %1</source>
        <translation>指针所指：第 %1 步</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepsPage</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余部分</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>整步</translation>
    </message>
    <message>
        <source>Profiled steps</source>
        <translation>已分析的步</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>所有步</translation>
    </message>
    <message>
        <source>Step time (s)</source>
        <translation>每步耗时（秒）</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1（%2 %）</translation>
    </message>
</context>
<context>
    <name>stepwatch::SweepForm</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an argument or some layouts to launch several at once.</source>
        <translation>添加参数或多个布局，即可一次启动多个运行。</translation>
    </message>
</context>
<context>
    <name>stepwatch::SystemView</name>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>By time since the start</source>
        <translation>按开始后的时间</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>GPU utilisation by time</source>
        <translation>GPU 利用率随时间的变化</translation>
    </message>
    <message>
        <source>GPU log &amp;columns…</source>
        <translation>GPU 日志列(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Watch a machine…</source>
        <translation>监视机器(&amp;W)…</translation>
    </message>
    <message>
        <source>No steps to go by</source>
        <translation>没有可参照的步</translation>
    </message>
    <message>
        <source>These runs log no metric with times. Choose the time axis.</source>
        <translation>这些运行未记录带时间的指标。请选择时间轴。</translation>
    </message>
    <message>
        <source>No machine readings</source>
        <translation>没有机器监控数据</translation>
    </message>
    <message>
        <source>They are recorded once a second for runs that Stepwatch launches, and with Watch a machine. SageMaker&apos;s system metrics and logs of nvidia-smi open too.</source>
        <translation>对于 Stepwatch 启动的运行，以及使用“监视机器”时，每秒会记录一次。也可以打开 SageMaker 的系统指标和 nvidia-smi 的日志。</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>（其他作业）</translation>
    </message>
    <message>
        <source>(this run)</source>
        <translation>（此运行）</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1, at %2: %3 %</source>
        <translation>%1，%2：%3 %</translation>
    </message>
    <message>
        <source>GPU utilisation during “%1”</source>
        <translation>“%1”期间的 GPU 利用率</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>stepwatch::TableEditor</name>
    <message>
        <source>Type to edit a cell. Delete removes the row.</source>
        <translation>直接输入即可编辑单元格。按 Delete 键可移除该行。</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>移除此行</translation>
    </message>
</context>
<context>
    <name>stepwatch::TableView</name>
    <message>
        <source>&amp;Last value</source>
        <translation>最新值(&amp;L)</translation>
    </message>
    <message>
        <source>M&amp;inimum</source>
        <translation>最小值(&amp;I)</translation>
    </message>
    <message>
        <source>M&amp;aximum</source>
        <translation>最大值(&amp;A)</translation>
    </message>
    <message>
        <source>Only columns that &amp;differ</source>
        <translation>仅显示有差异的列(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;only the selected runs</source>
        <translation>仅显示所选运行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add a metric</source>
        <translation>添加指标(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>复制为 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Sort by this column</source>
        <translation>按此列排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove the column</source>
        <translation>移除此列(&amp;R)</translation>
    </message>
    <message>
        <source>Filter, as in lr &lt; 0.05 and state = finished</source>
        <translation>筛选，如 lr &lt; 0.05 and state = finished</translation>
    </message>
    <message>
        <source>Gro&amp;up…</source>
        <translation>分组(&amp;U)…</translation>
    </message>
    <message>
        <source>Average runs, such as the seeds of one setting</source>
        <translation>对多个运行取平均，例如同一设置下的不同随机种子</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Copy as &amp;LaTeX</source>
        <translation>复制为 LaTeX(&amp;L)</translation>
    </message>
    <message>
        <source>Select two runs, with Ctrl+click, to see how they differ.</source>
        <translation>用 Ctrl+点击选择两个运行，可查看其差别。</translation>
    </message>
    <message>
        <source>&amp;Hide the column</source>
        <translation>隐藏此列(&amp;H)</translation>
    </message>
    <message>
        <source>Sho&amp;w the hidden columns</source>
        <translation>显示隐藏的列(&amp;W)</translation>
    </message>
    <message>
        <source>No run matches the filter.</source>
        <translation>没有运行符合筛选条件。</translation>
    </message>
</context>
<context>
    <name>stepwatch::TablesKeeper</name>
    <message>
        <source>&amp;Tables and unread files…</source>
        <translation>表格和未读取的文件(&amp;T)…</translation>
    </message>
    <message>
        <source>See why, and choose how to read them</source>
        <translation>查看原因并选择读取方式</translation>
    </message>
    <message>
        <source>Files not read: %1</source>
        <translation>未读取的文件：%1</translation>
    </message>
    <message>
        <source>The choice was not saved</source>
        <translation>选择未保存</translation>
    </message>
</context>
<context>
    <name>stepwatch::TagsDialog</name>
    <message numerus="yes">
        <source>Tags and project of %n run(s)</source>
        <translation>
            <numerusform>%n 个运行的标记和项目</numerusform>
        </translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>&amp;New tags</source>
        <translation>新标记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tags in use</source>
        <translation>已有标记(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
</context>
<context>
    <name>stepwatch::TaskProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorPage</name>
    <message>
        <source>A logged histogram keeps no single values.</source>
        <translation>记录的直方图不保留单个数值。</translation>
    </message>
    <message>
        <source>Only reductions were saved at this step; see Over time. To keep the values, remove the reductions in the hook config, or keep the whole tensor too.</source>
        <translation>这一步仅保存了归约结果，请查看“随时间变化”。若要保留数值，请在钩子配置中移除归约，或同时保留完整张量。</translation>
    </message>
    <message>
        <source>Only the shape was saved at this step.</source>
        <translation>这一步仅保存了形状。</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorPanel</name>
    <message>
        <source>Save as .np&amp;y…</source>
        <translation>另存为 .npy(&amp;Y)…</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Model map</source>
        <translation>模型概览图</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The whole difference at this step</source>
        <translation>这一步的完整差值</translation>
    </message>
    <message>
        <source>The whole tensor at this step</source>
        <translation>这一步的完整张量</translation>
    </message>
    <message>
        <source>Show a statistic of this tensor at the top of Metrics</source>
        <translation>在“指标”顶部显示此张量的一项统计量</translation>
    </message>
    <message>
        <source>Pin to &amp;Metrics</source>
        <translation>在指标中置顶(&amp;M)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>The chart is now at the top of Metrics.</source>
        <translation>该图表现已在“指标”中置顶。</translation>
    </message>
    <message>
        <source>The chart is no longer pinned.</source>
        <translation>该图表已取消置顶。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorTree</name>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>已归约</translation>
    </message>
    <message>
        <source>First not finite at step %1</source>
        <translation>在第 %1 步首次出现非有限值</translation>
    </message>
    <message>
        <source>Nothing wrong in the steps that were read</source>
        <translation>已读取的步中未发现问题</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorsView</name>
    <message>
        <source>Filter tensors</source>
        <translation>筛选张量</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作进程</translation>
    </message>
    <message>
        <source>Subfolder</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>The selected run has no tensors to show. These are those of “%1”.</source>
        <translation>所选运行没有可显示的张量。当前显示的是“%1”的张量。</translation>
    </message>
    <message>
        <source>%1 unread</source>
        <translation>%1 未读取</translation>
    </message>
    <message>
        <source>No tensors yet</source>
        <translation>尚无张量</translation>
    </message>
    <message>
        <source>Turn on Record tensors in New run, open an smdebug trial, or log histograms.</source>
        <translation>请在“新建运行”中开启“记录张量”、打开 smdebug 试验，或记录直方图。</translation>
    </message>
    <message>
        <source>Listing the tensors…</source>
        <translation>正在列出张量…</translation>
    </message>
    <message>
        <source>No tensor matches “%1”</source>
        <translation>没有与“%1”匹配的张量</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>请更改或清除筛选条件。</translation>
    </message>
    <message>
        <source>run “%1”</source>
        <translation>运行“%1”</translation>
    </message>
</context>
<context>
    <name>stepwatch::TextPane</name>
    <message>
        <source>The text of the file</source>
        <translation>文件的文本</translation>
    </message>
    <message>
        <source>The text, or a line of it, is too long to show here.</source>
        <translation>文本或其中某一行过长，无法在此显示。</translation>
    </message>
</context>
<context>
    <name>stepwatch::TimelinePage</name>
    <message>
        <source>Span</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身耗时</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Time by span</source>
        <translation>各区间耗时</translation>
    </message>
    <message>
        <source>Details of the span</source>
        <translation>区间详情</translation>
    </message>
    <message>
        <source>Click a span for its details.</source>
        <translation>单击区间可查看其详情。</translation>
    </message>
    <message>
        <source>In the %1 that are shown. Shift+drag selects a range, and Ctrl+wheel zooms.</source>
        <translation>统计范围为当前显示的 %1。Shift+拖动可选择范围，Ctrl+滚轮可缩放。</translation>
    </message>
    <message>
        <source>In the %1 that are selected.</source>
        <translation>统计范围为所选的 %1。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>stepwatch::TrialLog</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>stepwatch::ValueTable</name>
    <message>
        <source>Sort by %1</source>
        <translation>按“%1”排序</translation>
    </message>
</context>
<context>
    <name>stepwatch::ValuesPage</name>
    <message>
        <source>Exact values</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>and column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>此张量为空。</translation>
    </message>
</context>
<context>
    <name>stepwatch::WebhookDialog</name>
    <message>
        <source>Send a &amp;test</source>
        <translation>发送测试消息(&amp;T)</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>留空表示不使用</translation>
    </message>
    <message>
        <source>As the URL tells</source>
        <translation>根据 URL 判断</translation>
    </message>
    <message>
        <source>Plain JSON</source>
        <translation>纯 JSON</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Runs that you launch from now on send word from their own host when they end, fail or go silent, so Stepwatch may be closed. While it is open, serious findings go there too.</source>
        <translation>此后启动的运行在结束、失败或静默时，会从各自的主机发送通知，因此可以关闭 Stepwatch。Stepwatch 打开时，严重的诊断结果也会发送到那里。</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>URL(&amp;U)</translation>
    </message>
    <message>
        <source>S&amp;ervice</source>
        <translation>服务(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;ilent after</source>
        <translation>静默判定时长(&amp;I)</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>The test was sent from this machine.</source>
        <translation>测试消息已从本机发送。</translation>
    </message>
</context>
<context>
    <name>stepwatch::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Welcome to Stepwatch</source>
        <translation>欢迎使用 Stepwatch</translation>
    </message>
    <message>
        <source>Watch your training runs live, with every point kept, and be told what went wrong.</source>
        <translation>实时查看训练运行，保留每一个数据点，并告诉您哪里出了问题。</translation>
    </message>
    <message>
        <source>You can also drop a folder or a config here. %1 finds any command.</source>
        <translation>也可以将文件夹或配置拖放到此处。按 %1 可查找任何命令。</translation>
    </message>
</context>
<context>
    <name>stepwatch::WhereForm</name>
    <message>
        <source>H&amp;ost profile…</source>
        <translation>主机设置(&amp;O)…</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Preview of the scripts</source>
        <translation>脚本预览</translation>
    </message>
    <message>
        <source>What a launch writes and starts appears here, once the run has a command and no errors.</source>
        <translation>运行有了命令且没有错误后，启动时将写入和执行的内容会显示在这里。</translation>
    </message>
</context>
<context>
    <name>stepwatch::WorkspaceKeeper</name>
    <message>
        <source>The last workspace cannot be opened</source>
        <translation>无法打开上次的工作区</translation>
    </message>
    <message>
        <source>The workspace cannot be opened</source>
        <translation>无法打开工作区</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The workspace was not saved</source>
        <translation>工作区未保存</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>The notes on your runs cannot be opened</source>
        <translation>无法打开运行的备注</translation>
    </message>
</context>
</TS>
