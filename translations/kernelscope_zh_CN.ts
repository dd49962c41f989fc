<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Kernelscope</name>
    <message>
        <source>% peak</source>
        <translation>% 峰值</translation>
    </message>
    <message>
        <source>%1 %2.%3 (%4 bytes)</source>
        <translation>%1 %2.%3（%4 字节）</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已更改）</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 对比 %2：%3</translation>
    </message>
    <message>
        <source>%1 and %2 time different things, so they are not compared</source>
        <translation>%1 与 %2 计时的对象不同，因此不作比较</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 按 %2</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot start: %2</source>
        <translation>%1 无法启动：%2</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>%1 finds no device.</source>
        <translation>%1 未找到设备。</translation>
    </message>
    <message>
        <source>%1 has no case with %2=%3</source>
        <translation>%1 没有 %2=%3 的用例</translation>
    </message>
    <message>
        <source>%1 has no device %2.</source>
        <translation>%1 没有设备 %2。</translation>
    </message>
    <message>
        <source>%1 has no stream %2.</source>
        <translation>%1 没有流 %2。</translation>
    </message>
    <message>
        <source>%1 is %2, expected %3; wrong elements: %4 of %5</source>
        <translation>%1 为 %2，应为 %3；%5 个元素中有 %4 个错误</translation>
    </message>
    <message>
        <source>%1 is %2, not a finite number</source>
        <translation>%1 为 %2，不是有限数</translation>
    </message>
    <message>
        <source>%1 is no longer the %2 that the run started on</source>
        <translation>%1 已不是该运行开始时所用的 %2</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is open from %2, and nothing has run. Run measures it once, and Watch on every save. A kernel is not sandboxed.</source>
        <translation>已从 %2 打开 %1，尚未运行任何代码。“运行”测量一次，“监视”在每次保存时测量。内核不在沙箱中运行。</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>%1 ns is not a usable time</source>
        <translation>%1 ns 不是可用的时间</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%1/%2 个用例</translation>
    </message>
    <message>
        <source>%1 of the measured peak arithmetic</source>
        <translation>实测峰值算力的 %1</translation>
    </message>
    <message>
        <source>%1 of the measured peak bandwidth</source>
        <translation>实测峰值带宽的 %1</translation>
    </message>
    <message>
        <source>%1 of the nominal bandwidth</source>
        <translation>标称带宽的 %1</translation>
    </message>
    <message>
        <source>%1 on %2 devices</source>
        <translation>%2 个设备上共 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上 %1</translation>
    </message>
    <message>
        <source>%1 reported &quot;%2&quot; in the call %3.</source>
        <translation>%1 在调用 %3 时报告“%2”。</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 不再响应</translation>
    </message>
    <message>
        <source>%1 values, from %2 to %3</source>
        <translation>%1 个值，从 %2 到 %3</translation>
    </message>
    <message>
        <source>%1 was not found; another major version will not do</source>
        <translation>未找到 %1；其他主版本不能替代</translation>
    </message>
    <message>
        <source>%1 was not written, or was made from memory that was not; wrong elements: %2 of %3</source>
        <translation>%1 未被写入，或由未写入的内存算出；%3 个元素中有 %2 个错误</translation>
    </message>
    <message>
        <source>%1() takes a buffer&apos;s name first, not &apos;%2&apos;</source>
        <translation>%1() 的第一个参数应为缓冲区名称，而不是 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, 95% interval %2 to %3</source>
        <translation>%1，95% 区间 %2 至 %3</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1，基线</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate workload</source>
        <translation>复制工作负载(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import results…</source>
        <translation>导入结果(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>重新查找设备(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New kernel…</source>
        <translation>新建内核(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open kernel…</source>
        <translation>打开内核(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>监视(&amp;W)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already names an axis, a part, a value or a buffer</source>
        <translation>&apos;%1&apos; 已是某个轴、分量、值或缓冲区的名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes %3 numbers with an x between them</source>
        <translation>&apos;%1&apos; 不能为 %2：它需要 %3 个以 x 分隔的数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes numbers and %3</source>
        <translation>&apos;%1&apos; 不能为 %2：它接受数字和 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes numbers</source>
        <translation>&apos;%1&apos; 不能为 %2：它只接受数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2; did you mean %3? It comes in these pairs: %4</source>
        <translation>&apos;%1&apos; 不能为 %2；是否指 %3？可用的组合：%4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2; did you mean %3? It takes: %4</source>
        <translation>&apos;%1&apos; 不能为 %2；是否指 %3？可用的值：%4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name: use letters, digits, _, - and ., and neither of the last two first</source>
        <translation>&apos;%1&apos; 不能用作名称：请使用字母、数字、_、- 和 .，且后两者不能在开头</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a host: a name is one line, with no slash</source>
        <translation>&apos;%1&apos; 不能用作主机名：名称须为一行且不含斜杠</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a built-in preset; choose another name</source>
        <translation>&apos;%1&apos; 是内置预设；请换一个名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a path nor a built-in workload; those are: %2</source>
        <translation>&apos;%1&apos; 既不是路径也不是内置工作负载；内置的有：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer of this case</source>
        <translation>&apos;%1&apos; 不是此用例的缓冲区</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device: write cuda:0, hip:0, vulkan:0 or HOST/cuda:0, as `kscope devices` lists them</source>
        <translation>&apos;%1&apos; 不是设备：请按 `kscope devices` 所列写成 cuda:0、hip:0、vulkan:0 或 HOST/cuda:0</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name: use letters, digits and _, and no digit first</source>
        <translation>&apos;%1&apos; 不是名称：请使用字母、数字和 _，且不以数字开头</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known here; did you mean &apos;%2&apos;? The choices are: %3</source>
        <translation>此处不识别 &apos;%1&apos;；是否指 &apos;%2&apos;？可选项：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form AXIS=V1,V2</source>
        <translation>&apos;%1&apos; 不符合 AXIS=V1,V2 的形式</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set twice; give its values once, as in %1=A,B</source>
        <translation>&apos;%1&apos; 设置了两次；请一次给出其值，如 %1=A,B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the workload&apos;s folder, so it cannot be copied</source>
        <translation>&apos;%1&apos; 位于工作负载的文件夹之外，无法复制</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2 numbers with an x between them</source>
        <translation>&apos;%1&apos; 须为 %2 个以 x 分隔的数</translation>
    </message>
    <message>
        <source>&apos;uniform&apos; is for floats; use &apos;integers&apos; for %1</source>
        <translation>&apos;uniform&apos; 用于浮点数；%1 请使用 &apos;integers&apos;</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 个用例</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>? Unchecked: its output was not compared with anything.</source>
        <translation>? 未校验：其输出未与任何参考比较。</translation>
    </message>
    <message>
        <source>A comparison&apos;s CSV holds one pair of sides. Leave one beside the base.</source>
        <translation>比较的 CSV 只包含一对结果。请只保留一个与基准比较的对象。</translation>
    </message>
    <message>
        <source>A first look in a few seconds: launch cost by stream kind, and a small GEMV by block size and layout.</source>
        <translation>几秒钟的初步了解：各类流的启动开销，以及小型 GEMV 随块大小和布局的变化。</translation>
    </message>
    <message>
        <source>A fixed number of samples, in place of the precision and the time cap.</source>
        <translation>固定的样本数，取代精度和时间上限。</translation>
    </message>
    <message>
        <source>A launch that takes longer than this counts as hung.</source>
        <translation>耗时超过此值的启动视为挂起。</translation>
    </message>
    <message>
        <source>A library step takes only buffers as its arguments.</source>
        <translation>库步骤只接受缓冲区作为参数。</translation>
    </message>
    <message>
        <source>A loaded library&apos;s file cannot be found.</source>
        <translation>找不到某个已加载库的文件。</translation>
    </message>
    <message>
        <source>A naive matrix-vector product by block size and layout. With few rows, large blocks leave most compute units idle.</source>
        <translation>朴素矩阵向量乘随块大小和布局的变化。行数少时，大块会使多数计算单元空闲。</translation>
    </message>
    <message>
        <source>A roofline needs timed cases whose manifest declares both bytes and flops, such as those of gemv and matmul.</source>
        <translation>屋顶线图需要已计时且清单中同时声明 bytes 和 flops 的用例，例如 gemv 和 matmul。</translation>
    </message>
    <message>
        <source>A tile map is not valid. Rows of the matrix and of the tile must be multiples of 16 bytes, a tile&apos;s sides at most 256 elements, and its rows no wider than the swizzle.</source>
        <translation>分块映射无效。矩阵和分块的行须为 16 字节的倍数，分块各边最多 256 个元素，且其行宽不得超过 swizzle。</translation>
    </message>
    <message>
        <source>Add a host</source>
        <translation>添加主机</translation>
    </message>
    <message>
        <source>Add and test</source>
        <translation>添加并测试</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>对比 %1：%2</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Another command</source>
        <translation>其他命令</translation>
    </message>
    <message>
        <source>Another tool made this result, so no source is stored.</source>
        <translation>此结果由其他工具生成，因此没有保存源码。</translation>
    </message>
    <message>
        <source>Argument %1 of the kernel %2 has %3 bytes, but the step passes %4. A buffer is passed as 8.</source>
        <translation>内核 %2 的参数 %1 为 %3 字节，但步骤传入了 %4 字节。缓冲区按 8 字节传递。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>基准：%1</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Binary size</source>
        <translation>二进制大小</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Blocks per unit</source>
        <translation>每单元块数</translation>
    </message>
    <message>
        <source>Build or install Kernelscope again.</source>
        <translation>请重新构建或安装 Kernelscope。</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>第 %1 个用例，共 %2 个</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Cases, in order of their ratio</source>
        <translation>用例（按比值排序）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Changes of context</source>
        <translation>环境变化</translation>
    </message>
    <message>
        <source>Chart as PDF…</source>
        <translation>图表为 PDF…</translation>
    </message>
    <message>
        <source>Chart as PNG…</source>
        <translation>图表为 PNG…</translation>
    </message>
    <message>
        <source>Chart of the comparison</source>
        <translation>比较的图表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Check that `%1 true` works in a terminal and asks no question.</source>
        <translation>请确认 `%1 true` 可在终端中运行且不会提问。</translation>
    </message>
    <message>
        <source>Checks and times GPU kernels, and charts and compares the results.</source>
        <translation>校验 GPU 内核并计时，绘制和比较结果。</translation>
    </message>
    <message>
        <source>Checks every matmul variant, type pair and tile on small and awkward shapes, and times nothing.</source>
        <translation>在小而刁钻的形状上校验每种 matmul 变体、类型组合和分块，不计时。</translation>
    </message>
    <message>
        <source>Choose a run under Base, or pin the shown one (Ctrl+B) and run again. To compare two values of an axis within this run, choose the axis under Compare.</source>
        <translation>请在“基准”中选择一次运行，或固定当前运行（Ctrl+B）后再次运行。要在本次运行内比较某个轴的两个值，请在“比较”中选择该轴。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Compare other runs against the shown one (Ctrl+B)</source>
        <translation>将其他运行与当前运行比较（Ctrl+B）</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Comparison as CSV…</source>
        <translation>比较结果为 CSV…</translation>
    </message>
    <message>
        <source>Comparison as full Markdown…</source>
        <translation>比较结果为完整 Markdown…</translation>
    </message>
    <message>
        <source>Comparison as short Markdown…</source>
        <translation>比较结果为简短 Markdown…</translation>
    </message>
    <message>
        <source>Comparison chart</source>
        <translation>比较图表</translation>
    </message>
    <message>
        <source>Compile for %1</source>
        <translation>为 %1 编译</translation>
    </message>
    <message>
        <source>Compile time</source>
        <translation>编译时间</translation>
    </message>
    <message>
        <source>Compiler&apos;s errors</source>
        <translation>编译器错误</translation>
    </message>
    <message>
        <source>Compiles the benchmark kernels and runs nothing: compile time, binary size, registers, shared memory and dispatch count.</source>
        <translation>只编译基准内核而不运行：编译时间、二进制大小、寄存器、共享内存和调度次数。</translation>
    </message>
    <message>
        <source>Compiles the selected preset for this target, with no GPU, and keeps times, sizes and registers as a run.</source>
        <translation>无需 GPU 即可为此目标编译所选预设，并将时间、大小和寄存器数保存为一次运行。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Copy its co&amp;mmand</source>
        <translation>复制其命令(&amp;M)</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Copy this version&apos;s workers to the host, with `kscope hosts copy`, or name their folder there.</source>
        <translation>请用 `kscope hosts copy` 将此版本的工作进程复制到主机，或指明它们在主机上的文件夹。</translation>
    </message>
    <message>
        <source>Copy workers</source>
        <translation>复制工作进程</translation>
    </message>
    <message>
        <source>Copying the workers to %1…</source>
        <translation>正在将工作进程复制到 %1…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Dashed lines mark a change of device, driver, compiler or source.</source>
        <translation>虚线表示设备、驱动、编译器或源码发生了变化。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Delete %1 (%2) for good?</source>
        <translation>永久删除 %1（%2）？</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标地址</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Device of the base</source>
        <translation>基准的设备</translation>
    </message>
    <message>
        <source>Device of the new run</source>
        <translation>新运行的设备</translation>
    </message>
    <message>
        <source>Device or target</source>
        <translation>设备或目标</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device, driver, compiler and source are the same throughout.</source>
        <translation>设备、驱动、编译器和源码始终相同。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dispatches</source>
        <translation>调度次数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Every CUDA case that is not long-running.</source>
        <translation>所有非长时间运行的 CUDA 用例。</translation>
    </message>
    <message>
        <source>Every HIP case that is not long-running.</source>
        <translation>所有非长时间运行的 HIP 用例。</translation>
    </message>
    <message>
        <source>Every Vulkan case that is not long-running.</source>
        <translation>所有非长时间运行的 Vulkan 用例。</translation>
    </message>
    <message>
        <source>Every built-in case.</source>
        <translation>所有内置用例。</translation>
    </message>
    <message>
        <source>Every run and import is kept here.</source>
        <translation>每次运行和导入都保存在这里。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>FLOPs per byte</source>
        <translation>每字节 FLOP 数</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Filter (Ctrl+F)</source>
        <translation>筛选（Ctrl+F）</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>From launch to completion, on the host&apos;s clock</source>
        <translation>从启动到完成，按主机时钟计</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Go to the &amp;table</source>
        <translation>转到表格(&amp;T)</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Histogram of the samples</source>
        <translation>样本直方图</translation>
    </message>
    <message>
        <source>History chart</source>
        <translation>历史图表</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Identical GPUs each take a part of the cases instead of running them all.</source>
        <translation>相同的 GPU 各承担一部分用例，而不是各自运行全部用例。</translation>
    </message>
    <message>
        <source>Import results</source>
        <translation>导入结果</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>已从 %2 导入 %1。</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>正在导入 %1…</translation>
    </message>
    <message>
        <source>Install CUDA %1, or build Kernelscope with the version you have.</source>
        <translation>请安装 CUDA %1，或用现有版本构建 Kernelscope。</translation>
    </message>
    <message>
        <source>Install ROCm %1, or build Kernelscope with the version you have.</source>
        <translation>请安装 ROCm %1，或用现有版本构建 Kernelscope。</translation>
    </message>
    <message>
        <source>Install libamdhip64-dev or ROCm and build again.</source>
        <translation>请安装 libamdhip64-dev 或 ROCm 后重新构建。</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit and build again.</source>
        <translation>请安装 CUDA Toolkit 后重新构建。</translation>
    </message>
    <message>
        <source>Install the GPU&apos;s Vulkan driver, or mesa-vulkan-drivers to run on the CPU.</source>
        <translation>请安装 GPU 的 Vulkan 驱动，或安装 mesa-vulkan-drivers 以在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Install the package that has this library.</source>
        <translation>请安装包含此库的软件包。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Kernels and manifests</source>
        <translation>内核和清单</translation>
    </message>
    <message>
        <source>Kernels to open, or results to import.</source>
        <translation>要打开的内核或要导入的结果。</translation>
    </message>
    <message>
        <source>L&amp;abel and note</source>
        <translation>标签和备注(&amp;A)</translation>
    </message>
    <message>
        <source>Label of the next run</source>
        <translation>下次运行的标签</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Many launches back to back, per launch</source>
        <translation>连续多次启动，按每次启动计</translation>
    </message>
    <message>
        <source>Matrix products by type and variant, on aligned and ragged shapes. Look for what matrix units gain, and what ragged edges cost.</source>
        <translation>对齐与不规则形状上各类型、各变体的矩阵乘。留意矩阵单元的收益和不规则边缘的代价。</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Measure ceilings</source>
        <translation>测量上限</translation>
    </message>
    <message>
        <source>Measure on every save, against the version before (Ctrl+Shift+R)</source>
        <translation>每次保存时测量，并与上一版本比较（Ctrl+Shift+R）</translation>
    </message>
    <message>
        <source>Measure the selected preset on the ticked devices (Ctrl+R)</source>
        <translation>在勾选的设备上测量所选预设（Ctrl+R）</translation>
    </message>
    <message>
        <source>Measures the undecided cases, or else the selected ones, from both stored sources, interleaved.</source>
        <translation>用两份已保存的源码交替测量未定的用例；若没有，则测量选中的用例。</translation>
    </message>
    <message>
        <source>Median (p50)</source>
        <translation>中位数（p50）</translation>
    </message>
    <message>
        <source>Name a folder for the kernel</source>
        <translation>为内核的文件夹命名</translation>
    </message>
    <message>
        <source>Name of the host</source>
        <translation>主机名称</translation>
    </message>
    <message>
        <source>Name of the new preset</source>
        <translation>新预设的名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New / base (lower is faster)</source>
        <translation>新 / 基准（越低越快）</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>No case has a time on both sides.</source>
        <translation>没有在两侧都有时间的用例。</translation>
    </message>
    <message>
        <source>No case is undecided. Select the rows to measure again.</source>
        <translation>没有未定的用例。请选择要重新测量的行。</translation>
    </message>
    <message>
        <source>No case matches the filter. Change or clear it (Ctrl+F).</source>
        <translation>没有符合筛选条件的用例。请修改或清除筛选（Ctrl+F）。</translation>
    </message>
    <message>
        <source>No hosts yet. Add a machine below, and its GPUs appear beside the local ones.</source>
        <translation>还没有主机。在下方添加一台机器，其 GPU 就会与本地 GPU 一同列出。</translation>
    </message>
    <message>
        <source>No results yet.

Press Run (Ctrl+R) to measure the selected preset, or drop a kernel or a file of results on this window.</source>
        <translation>还没有结果。

按“运行”（Ctrl+R）测量所选预设，或将内核或结果文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing differs in their context.</source>
        <translation>二者的环境没有差异。</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Number of cases</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>峰值占比</translation>
    </message>
    <message>
        <source>On a machine with an AMD GPU, load the amdgpu driver and join the group render.</source>
        <translation>在装有 AMD GPU 的机器上，请加载 amdgpu 驱动并加入 render 组。</translation>
    </message>
    <message>
        <source>On a machine with an NVIDIA GPU, install NVIDIA&apos;s driver.</source>
        <translation>在装有 NVIDIA GPU 的机器上，请安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>One launch after the cache is emptied, on the device&apos;s clock</source>
        <translation>清空缓存后启动一次，按设备时钟计</translation>
    </message>
    <message>
        <source>Only the first %1 values are shown. Choose one under New to see another.</source>
        <translation>仅显示前 %1 个值。可在“新”中选择其他值。</translation>
    </message>
    <message>
        <source>Open a kernel of your own (Ctrl+O) to have it measured on every save</source>
        <translation>打开自己的内核（Ctrl+O），即可在每次保存时测量</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>打开内核</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>Other values, as in block=32,128</source>
        <translation>其他值，如 block=32,128</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>分面</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Pin a baseline (Ctrl+B) to see what differs from its source.</source>
        <translation>固定一个基线（Ctrl+B）即可查看与其源码的差异。</translation>
    </message>
    <message>
        <source>Pin as &amp;baseline</source>
        <translation>固定为基线(&amp;B)</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Puts this version&apos;s workers on a host that lacks them.</source>
        <translation>将此版本的工作进程放到缺少它们的主机上。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Raw samples as CSV…</source>
        <translation>原始样本为 CSV…</translation>
    </message>
    <message>
        <source>Reached through</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translation>移除此预设</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Replaces the values of axes. Put a space between axes: m=512 n=512 k=64,128</source>
        <translation>替换轴的值。各轴之间用空格分隔：m=512 n=512 k=64,128</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>重置列</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>屋顶线图表</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Run as CSV…</source>
        <translation>运行为 CSV…</translation>
    </message>
    <message>
        <source>Run as Google Benchmark JSON…</source>
        <translation>运行为 Google Benchmark JSON…</translation>
    </message>
    <message>
        <source>Runs from %1 to %2</source>
        <translation>%1 至 %2 的运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Samples in order</source>
        <translation>按顺序排列的样本</translation>
    </message>
    <message>
        <source>Samples in time order</source>
        <translation>按时间排列的样本</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Sampling stops when the median&apos;s 95% interval is this narrow.</source>
        <translation>中位数的 95% 区间窄到此程度时停止采样。</translation>
    </message>
    <message>
        <source>Save as preset</source>
        <translation>保存为预设</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved. It also runs as: kscope run %1</source>
        <translation>已保存。也可以这样运行：kscope run %1</translation>
    </message>
    <message>
        <source>Select a row or a point of the chart to see its samples, launch and context.</source>
        <translation>选择一行或图表中的一个点，即可查看其样本、启动参数和环境。</translation>
    </message>
    <message>
        <source>Select the rows to export first.</source>
        <translation>请先选择要导出的行。</translation>
    </message>
    <message>
        <source>Selected case</source>
        <translation>所选用例</translation>
    </message>
    <message>
        <source>Selected rows as CSV…</source>
        <translation>所选行为 CSV…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Several kernels are named %1. Give each a name of its own.</source>
        <translation>有多个内核名为 %1。请为每个内核取不同的名称。</translation>
    </message>
    <message>
        <source>Share cases out</source>
        <translation>分摊用例</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Shown run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>Shows the cases that have every word in their name or device.
Also: layout=left, best, failed</source>
        <translation>显示名称或设备中包含所有词的用例。
也可用：layout=left、best、failed</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>源码文本</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>运行状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stop, keeping the cases that have finished (Esc)</source>
        <translation>停止，并保留已完成的用例（Esc）</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Summary of the comparison</source>
        <translation>比较摘要</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Test the host, or run on it, to wait for the queue.</source>
        <translation>测试该主机或在其上运行，即可排队等待。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The Vulkan cases on an NVIDIA device, with matmul both on matrix units and without them.</source>
        <translation>NVIDIA 设备上的 Vulkan 用例，matmul 包括使用和不使用矩阵单元两种。</translation>
    </message>
    <message>
        <source>The Vulkan cases that fit both the Adreno and the Mali targets.</source>
        <translation>同时适合 Adreno 和 Mali 目标的 Vulkan 用例。</translation>
    </message>
    <message>
        <source>The cases that are not long-running, on a device that runs on the CPU.</source>
        <translation>在以 CPU 运行的设备上，非长时间运行的用例。</translation>
    </message>
    <message>
        <source>The code object cannot be read: %1</source>
        <translation>无法读取代码对象：%1</translation>
    </message>
    <message>
        <source>The database of runs.</source>
        <translation>保存运行记录的数据库。</translation>
    </message>
    <message>
        <source>The installed %1 does not know the target %2.</source>
        <translation>已安装的 %1 不识别目标 %2。</translation>
    </message>
    <message>
        <source>The kernel %1 is compiled for at most %2 threads a block, but the step asks for %3.</source>
        <translation>内核 %1 编译为每块最多 %2 个线程，但步骤要求 %3 个。</translation>
    </message>
    <message>
        <source>The kernel %1 needs %2 bytes of shared memory a block; this device allows %3.</source>
        <translation>内核 %1 每块需要 %2 字节共享内存；此设备允许 %3 字节。</translation>
    </message>
    <message>
        <source>The kernel %1 takes %2 arguments, but the step passes %3.</source>
        <translation>内核 %1 接受 %2 个参数，但步骤传入了 %3 个。</translation>
    </message>
    <message>
        <source>The kernel %1 uses %2 registers a thread, which allows %3 threads a block, not %4.</source>
        <translation>内核 %1 每线程使用 %2 个寄存器，因此每块只能有 %3 个线程，而不是 %4 个。</translation>
    </message>
    <message>
        <source>The launch has so few blocks that only %1 of the compute units get any work.</source>
        <translation>此次启动的块太少，只有 %1 的计算单元分到了任务。</translation>
    </message>
    <message>
        <source>The library %1 cannot be loaded: %2</source>
        <translation>无法加载库 %1：%2</translation>
    </message>
    <message>
        <source>The long-running CUDA cases.</source>
        <translation>长时间运行的 CUDA 用例。</translation>
    </message>
    <message>
        <source>The long-running HIP cases.</source>
        <translation>长时间运行的 HIP 用例。</translation>
    </message>
    <message>
        <source>The long-running Vulkan cases.</source>
        <translation>长时间运行的 Vulkan 用例。</translation>
    </message>
    <message>
        <source>The most that the chip moves and computes: bandwidth by size, where the caches show, and peak arithmetic by type. The roofline is drawn from these.</source>
        <translation>芯片传输和计算的极限：随数据量变化的带宽（可看出各级缓存）以及各类型的峰值算力。屋顶线据此绘制。</translation>
    </message>
    <message>
        <source>The most time that one case is sampled for.</source>
        <translation>单个用例的最长采样时间。</translation>
    </message>
    <message>
        <source>The options give no machine code. An -arch option must name sm_NN, not compute_NN.</source>
        <translation>这些选项不会生成机器码。-arch 选项须指定 sm_NN，而不是 compute_NN。</translation>
    </message>
    <message>
        <source>The roofs come from the ceilings preset, which has not run on this device yet.</source>
        <translation>屋顶来自 ceilings 预设，而它尚未在此设备上运行。</translation>
    </message>
    <message>
        <source>The same as in %1.</source>
        <translation>与 %1 中的相同。</translation>
    </message>
    <message>
        <source>The selection has a mistake; see under Axes.</source>
        <translation>选择有误；请查看“轴”下方。</translation>
    </message>
    <message>
        <source>The shown run&apos;s label, note and context appear here.</source>
        <translation>当前运行的标签、备注和环境将显示在这里。</translation>
    </message>
    <message>
        <source>The smallest change that counts, in percent or time. Rules for names come first:
launch=0.5us matmul.*f16=1% 3%</source>
        <translation>计为变化的最小幅度，以百分比或时间表示。针对名称的规则写在前面：
launch=0.5us matmul.*f16=1% 3%</translation>
    </message>
    <message>
        <source>The tuned matrix-vector product beside the vendor&apos;s library. Both should come close to the memory&apos;s bandwidth.</source>
        <translation>调优后的矩阵向量乘与厂商库的对比。二者都应接近内存带宽。</translation>
    </message>
    <message>
        <source>The usual suite: cuda, hip, vulkan-nvidia, x86_64 and comp-stats.</source>
        <translation>常用套件：cuda、hip、vulkan-nvidia、x86_64 和 comp-stats。</translation>
    </message>
    <message>
        <source>The workers are on %1.</source>
        <translation>工作进程已复制到 %1。</translation>
    </message>
    <message>
        <source>The workload has no file %1.</source>
        <translation>工作负载中没有文件 %1。</translation>
    </message>
    <message>
        <source>There is no comparison to export. Set one up in Compare (Ctrl+2).</source>
        <translation>没有可导出的比较。请先在“比较”（Ctrl+2）中设置。</translation>
    </message>
    <message>
        <source>There is no kernel named %1. The source defines %2.</source>
        <translation>没有名为 %1 的内核。源码定义了 %2。</translation>
    </message>
    <message>
        <source>There is no kernel named %1: the source defines none. A template needs an instantiation.</source>
        <translation>没有名为 %1 的内核：源码未定义任何内核。模板需要实例化。</translation>
    </message>
    <message>
        <source>There is no run to export yet.</source>
        <translation>还没有可导出的运行。</translation>
    </message>
    <message>
        <source>These axes do not fit in the chart, so it shows one of their values at a time.</source>
        <translation>这些轴无法放入图表，因此每次只显示其中一个值。</translation>
    </message>
    <message>
        <source>These cases have no numbers to chart. The table says how each one ended.</source>
        <translation>这些用例没有可绘制的数值。表格列出了每个用例的结果。</translation>
    </message>
    <message>
        <source>This case has no time in any run.</source>
        <translation>此用例在任何运行中都没有时间。</translation>
    </message>
    <message>
        <source>This run has no cases.</source>
        <translation>此运行没有用例。</translation>
    </message>
    <message>
        <source>This run is the baseline. Choose another under New, or run again (Ctrl+R).</source>
        <translation>此运行就是基线。请在“新”中选择另一次运行，或再次运行（Ctrl+R）。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>This view shows no chart to export.</source>
        <translation>此视图没有可导出的图表。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Tick a device to run on.</source>
        <translation>请勾选要使用的设备。</translation>
    </message>
    <message>
        <source>Tick at least one value of each axis.</source>
        <translation>每个轴请至少勾选一个值。</translation>
    </message>
    <message>
        <source>Tick it to keep it beside the baseline in Compare.</source>
        <translation>勾选后，它会在“比较”中与基线并列。</translation>
    </message>
    <message>
        <source>Tile maps need an NVIDIA GPU from Hopper on.</source>
        <translation>分块映射需要 Hopper 或更新的 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>Time cap</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Timer&apos;s floor</source>
        <translation>计时器下限</translation>
    </message>
    <message>
        <source>Timer&apos;s tick</source>
        <translation>计时器分辨率</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Under the slope memory is the limit; under a level, arithmetic.</source>
        <translation>斜线之下受内存限制；水平线之下受算力限制。</translation>
    </message>
    <message>
        <source>Unpin &amp;baseline</source>
        <translation>取消固定基线(&amp;B)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Vulkan has no library %1</source>
        <translation>Vulkan 没有库 %1</translation>
    </message>
    <message>
        <source>Vulkan has no tile maps</source>
        <translation>Vulkan 没有分块映射</translation>
    </message>
    <message>
        <source>Waiting for the first result…</source>
        <translation>正在等待第一个结果…</translation>
    </message>
    <message>
        <source>Watching. Save a source, an include or the manifest to measure it again.</source>
        <translation>正在监视。保存源码、头文件或清单即可重新测量。</translation>
    </message>
    <message>
        <source>What a launch costs on each kind of stream, with an empty kernel of one thread. Compare the call alone (enqueue), a launch and a wait (round_trip), a sustained run (back_to_back) and a replayed graph or command buffer.</source>
        <translation>用单线程空内核测量各类流上一次启动的开销。可比较单纯调用（enqueue）、启动并等待（round_trip）、连续启动（back_to_back）以及重放的图或命令缓冲区。</translation>
    </message>
    <message>
        <source>What a launch costs on each kind of stream. Look for the gap between a launch with a wait and a replayed graph.</source>
        <translation>各类流上一次启动的开销。留意启动并等待与重放图之间的差距。</translation>
    </message>
    <message>
        <source>What has changed since %1.</source>
        <translation>自 %1 以来的更改。</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Whole run as JSON…</source>
        <translation>整个运行为 JSON…</translation>
    </message>
    <message>
        <source>Workers&apos; folder</source>
        <translation>工作进程文件夹</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; assigns with =; to compare, write ==</source>
        <translation>“%1”用 = 进行了赋值；比较请写 ==</translation>
    </message>
    <message>
        <source>&quot;%1&quot; calls a function with the wrong number of arguments</source>
        <translation>“%1”调用函数时参数个数不对</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a label, because it already names a run</source>
        <translation>“%1”不能用作标签，因为它已指代某次运行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends too soon</source>
        <translation>“%1”不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a ? without its :</source>
        <translation>“%1”中的 ? 缺少对应的 :</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a comma outside a function&apos;s arguments</source>
        <translation>“%1”在函数参数之外有逗号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column %2 is not a number</source>
        <translation>列 %2 中的“%1”不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, negative or not a number</source>
        <translation>“%1”缺失、为负或不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative</source>
        <translation>“%1”为负数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2</source>
        <translation>“%1”不是正则表达式：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound expression near &apos;%2&apos;</source>
        <translation>“%1”在 &apos;%2&apos; 附近不是有效的表达式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of time; the units are ns, us, ms and s</source>
        <translation>“%1”不是时间单位；可用单位为 ns、us、ms 和 s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks a closing parenthesis</source>
        <translation>“%1”缺少右括号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal mark or a separator of thousands; save the numbers with no separators of thousands and with a decimal point</source>
        <translation>“%1”中的符号可能是小数点，也可能是千位分隔符；保存数字时请不要使用千位分隔符，并用句点作小数点</translation>
    </message>
    <message>
        <source>&quot;date&quot; is missing or is not like 2027-01-31T12:00:00Z</source>
        <translation>“date”缺失或不是 2027-01-31T12:00:00Z 这样的格式</translation>
    </message>
    <message>
        <source>&quot;hex&quot; does not hold pairs of hexadecimal digits</source>
        <translation>“hex”的内容不是成对的十六进制数字</translation>
    </message>
    <message>
        <source>`matmul` lists the two buffers that are multiplied</source>
        <translation>`matmul` 应列出相乘的两个缓冲区</translation>
    </message>
    <message>
        <source>a buffer of %1 bytes is past the %2 that the device can allocate at once</source>
        <translation>%1 字节的缓冲区超过了设备一次可分配的 %2 字节</translation>
    </message>
    <message>
        <source>a case has more axes than the limit of %1</source>
        <translation>某个用例的轴数超过上限 %1</translation>
    </message>
    <message>
        <source>a case ran on &quot;%1&quot;, which is not among the devices</source>
        <translation>某个用例运行于“%1”，但设备列表中没有它</translation>
    </message>
    <message>
        <source>a chart&apos;s file name ends in .png or .pdf</source>
        <translation>图表的文件名须以 .png 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>a context has more entries than the limit of %1</source>
        <translation>某个环境的条目数超过上限 %1</translation>
    </message>
    <message>
        <source>a host is a table with the text launcher, and worker_dir if needed</source>
        <translation>主机应为一个表，包含文本 launcher，需要时再加 worker_dir</translation>
    </message>
    <message>
        <source>a kernel that was handed to this stream did not run</source>
        <translation>提交到此流的内核没有运行</translation>
    </message>
    <message>
        <source>a manifest has at most %1 names</source>
        <translation>一个清单最多有 %1 个名称</translation>
    </message>
    <message>
        <source>a name is longer than the limit of %1 bytes</source>
        <translation>某个名称的长度超过上限 %1 字节</translation>
    </message>
    <message>
        <source>a preset needs one of the keys include, manifests, workloads and tags</source>
        <translation>预设需要 include、manifests、workloads、tags 中的一个键</translation>
    </message>
    <message>
        <source>a quotation mark is out of place</source>
        <translation>引号位置不对</translation>
    </message>
    <message>
        <source>a quoted word is not closed in &quot;%1&quot;</source>
        <translation>“%1”中有未闭合的引号</translation>
    </message>
    <message>
        <source>a range rises from `from` to `to`, by a positive `step` or by `times` above 1</source>
        <translation>范围从 `from` 递增到 `to`，`step` 须为正，或 `times` 须大于 1</translation>
    </message>
    <message>
        <source>a round has no samples, or one that is not a usable time</source>
        <translation>某一轮没有样本，或含有不可用的时间</translation>
    </message>
    <message>
        <source>a selection includes at most %1 presets</source>
        <translation>一个选择最多包含 %1 个预设</translation>
    </message>
    <message>
        <source>a single value has no interval; judged on a %1% threshold alone</source>
        <translation>单个值没有区间；仅按 %1% 的阈值判断</translation>
    </message>
    <message>
        <source>a typed argument has one key, as in { f32 = &quot;1 / n&quot; }</source>
        <translation>带类型的参数只有一个键，如 { f32 = &quot;1 / n&quot; }</translation>
    </message>
    <message>
        <source>a word cannot be empty or hold a comma or a line break; list values as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>词不能为空，也不能含逗号或换行；请按 [&quot;a&quot;, &quot;b&quot;] 列出各值</translation>
    </message>
    <message>
        <source>a worker cannot be started: %1</source>
        <translation>无法启动工作进程：%1</translation>
    </message>
    <message>
        <source>a workload has at most %1 files and %2 MiB</source>
        <translation>一个工作负载最多有 %1 个文件、%2 MiB</translation>
    </message>
    <message>
        <source>a workload needs at least one step</source>
        <translation>工作负载至少需要一个步骤</translation>
    </message>
    <message>
        <source>above the device&apos;s peak: %1% of its bandwidth, so a cache helps or the manifest&apos;s bytes are too many</source>
        <translation>超过设备峰值：达到其带宽的 %1%，可能是缓存起了作用，或清单中的 bytes 偏大</translation>
    </message>
    <message>
        <source>all devices</source>
        <translation>所有设备</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>among %1 cases, a change this size could be chance</source>
        <translation>在 %1 个用例中，这种幅度的变化可能出于偶然</translation>
    </message>
    <message>
        <source>an axis needs at least one value</source>
        <translation>轴至少需要一个值</translation>
    </message>
    <message>
        <source>an axis of [axes] cannot be conditional too; give it an entry with when = true instead</source>
        <translation>[axes] 中的轴不能同时是条件轴；请改为给它一个 when = true 的条目</translation>
    </message>
    <message>
        <source>an axis&apos;s value is a number, a word, true or false</source>
        <translation>轴的值须为数字、词、true 或 false</translation>
    </message>
    <message>
        <source>an expression has at most %1 characters</source>
        <translation>表达式最多有 %1 个字符</translation>
    </message>
    <message>
        <source>an item of &quot;benchmarks&quot; is not an object</source>
        <translation>“benchmarks”中有一项不是对象</translation>
    </message>
    <message>
        <source>another process was on the GPU</source>
        <translation>GPU 上有其他进程</translation>
    </message>
    <message>
        <source>as needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>at index %1, `expect` reads element %2 of &apos;%3&apos;, which has %4 elements</source>
        <translation>在索引 %1 处，`expect` 读取 &apos;%3&apos; 的元素 %2，但它只有 %4 个元素</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>buffers: the shader binds %1, but the step passes %2</source>
        <translation>缓冲区：着色器绑定了 %1 个，但步骤传入了 %2 个</translation>
    </message>
    <message>
        <source>cannot be locked to reserve the GPU: %1</source>
        <translation>无法加锁以占用 GPU：%1</translation>
    </message>
    <message>
        <source>cannot be locked: %1</source>
        <translation>无法加锁：%1</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>cannot be opened; check its folder&apos;s permissions and free space</source>
        <translation>无法打开；请检查所在文件夹的权限和剩余空间</translation>
    </message>
    <message>
        <source>cannot be read or written, perhaps because the disk is full: %1</source>
        <translation>无法读写，可能是磁盘已满：%1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>无法移除：%1</translation>
    </message>
    <message>
        <source>cannot be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>cannot be used: %1</source>
        <translation>无法使用：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>cannot grow because the disk is full; what it held is safe</source>
        <translation>磁盘已满，无法增大；原有内容是安全的</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>checks nothing without `expect`</source>
        <translation>没有 `expect` 则不会校验任何内容</translation>
    </message>
    <message>
        <source>compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>compiling or preparing did not finish within %1 s</source>
        <translation>编译或准备未在 %1 秒内完成</translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>device fault</source>
        <translation>设备故障</translation>
    </message>
    <message>
        <source>divides by zero or overflows</source>
        <translation>除以零或溢出</translation>
    </message>
    <message>
        <source>drifting: the last rounds took %1% of the time of the first</source>
        <translation>存在漂移：最后几轮的耗时是最初几轮的 %1%</translation>
    </message>
    <message>
        <source>each row needs %1 values</source>
        <translation>每行需要 %1 个值</translation>
    </message>
    <message>
        <source>exists already; choose another folder</source>
        <translation>已存在；请选择其他文件夹</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>files cannot be watched: %1</source>
        <translation>无法监视文件：%1</translation>
    </message>
    <message>
        <source>geometric mean %1×</source>
        <translation>几何平均 %1×</translation>
    </message>
    <message>
        <source>gives %1, which is not a whole number; ceil() and floor() round</source>
        <translation>结果为 %1，不是整数；可用 ceil() 和 floor() 取整</translation>
    </message>
    <message>
        <source>gives %1, which is not an integer; to pass a float, write { f32 = &quot;%2&quot; }</source>
        <translation>结果为 %1，不是整数；要传浮点数请写 { f32 = &quot;%2&quot; }</translation>
    </message>
    <message>
        <source>gives %1, which is not between %2 and %3</source>
        <translation>结果为 %1，不在 %2 与 %3 之间</translation>
    </message>
    <message>
        <source>gives the word &apos;%1&apos; where a number is needed</source>
        <translation>需要数字，结果却是词 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>has no medians, so means were taken</source>
        <translation>没有中位数，因此采用了平均值</translation>
    </message>
    <message>
        <source>has no source for %1</source>
        <translation>没有适用于 %1 的源码</translation>
    </message>
    <message>
        <source>has no workload.toml beside it; `kscope new FOLDER` makes one to start from</source>
        <translation>旁边没有 workload.toml；`kscope new FOLDER` 可生成一个作为起点</translation>
    </message>
    <message>
        <source>has() takes a word in single quotes, not %1</source>
        <translation>has() 需要单引号中的词，而不是 %1</translation>
    </message>
    <message>
        <source>holds %1 elements, but the buffer %2 has %3</source>
        <translation>含有 %1 个元素，但缓冲区 %2 有 %3 个</translation>
    </message>
    <message>
        <source>holds %1 elements, but the buffer %2 is %3; convert it with astype()</source>
        <translation>元素类型为 %1，但缓冲区 %2 为 %3；请用 astype() 转换</translation>
    </message>
    <message>
        <source>holds elements of type &apos;%1&apos;, which no buffer can have; convert it with astype()</source>
        <translation>元素类型为 &apos;%1&apos;，缓冲区不支持此类型；请用 astype() 转换</translation>
    </message>
    <message>
        <source>holds no cases</source>
        <translation>不含任何用例</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>is JSON, but not that of Google Benchmark, NVBench or Kernelscope</source>
        <translation>是 JSON，但不是 Google Benchmark、NVBench 或 Kernelscope 的格式</translation>
    </message>
    <message>
        <source>is UTF-16 or binary; save it as UTF-8 text</source>
        <translation>是 UTF-16 或二进制文件；请另存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>is another program&apos;s database; it was left as it is</source>
        <translation>是其他程序的数据库；未作改动</translation>
    </message>
    <message>
        <source>is corrupt (%1); it was left as it is</source>
        <translation>已损坏（%1）；未作改动</translation>
    </message>
    <message>
        <source>is cut short before its first whole case</source>
        <translation>在第一个完整用例之前就被截断</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>is cut short; the rows that are whole were kept</source>
        <translation>被截断；已保留完整的行</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>is in Fortran order; save numpy.ascontiguousarray() of it</source>
        <translation>为 Fortran 顺序；请保存其 numpy.ascontiguousarray()</translation>
    </message>
    <message>
        <source>is in version %1 of NVBench&apos;s format, and only version 1 can be read</source>
        <translation>为 NVBench 格式的第 %1 版，只能读取第 1 版</translation>
    </message>
    <message>
        <source>is kept locked by another program</source>
        <translation>一直被其他程序锁定</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>is neither JSON nor CSV with the columns of a Kernelscope run (case, status, median_ns) or of Google Benchmark (name, real_time)</source>
        <translation>既不是 JSON，也不是含有 Kernelscope 运行的列（case、status、median_ns）或 Google Benchmark 的列（name、real_time）的 CSV</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1</source>
        <translation>嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>is not a Kernelscope database, or is corrupt; it was left as it is</source>
        <translation>不是 Kernelscope 数据库或已损坏；未作改动</translation>
    </message>
    <message>
        <source>is not a NumPy .npy file</source>
        <translation>不是 NumPy 的 .npy 文件</translation>
    </message>
    <message>
        <source>is read-only, so nothing can be stored in it or changed</source>
        <translation>为只读，无法在其中保存或更改任何内容</translation>
    </message>
    <message>
        <source>is the database of runs; choose another file</source>
        <translation>是运行记录数据库；请选择其他文件</translation>
    </message>
    <message>
        <source>it failed with %1 and now fails with %2</source>
        <translation>之前因 %1 失败，现在因 %2 失败</translation>
    </message>
    <message>
        <source>it failed with %1 and now passes</source>
        <translation>之前因 %1 失败，现在通过</translation>
    </message>
    <message>
        <source>it is not clear which devices to compare: the base has %1 and the new run has %2; name one as RUN@DEVICE</source>
        <translation>无法确定要比较哪些设备：基准有 %1，新运行有 %2；请以 RUN@DEVICE 指定</translation>
    </message>
    <message>
        <source>it passed and now fails with %1</source>
        <translation>之前通过，现在因 %1 失败</translation>
    </message>
    <message>
        <source>it was not timed on both sides</source>
        <translation>并非两侧都有计时</translation>
    </message>
    <message>
        <source>its job is waiting in the queue</source>
        <translation>其作业正在排队</translation>
    </message>
    <message>
        <source>its new status is %1</source>
        <translation>其新状态为 %1</translation>
    </message>
    <message>
        <source>its status in the base is %1</source>
        <translation>其在基准中的状态为 %1</translation>
    </message>
    <message>
        <source>its status is %1</source>
        <translation>其状态为 %1</translation>
    </message>
    <message>
        <source>lavapipe ends a shader&apos;s loops after 65,535 iterations, so a correct kernel with longer ones fails too</source>
        <translation>lavapipe 会在 65,535 次迭代后终止着色器的循环，因此循环更长的正确内核也会失败</translation>
    </message>
    <message>
        <source>medians with 95% intervals</source>
        <translation>中位数及 95% 区间</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>须为数字</translation>
    </message>
    <message>
        <source>must be a number, or an expression in quotes</source>
        <translation>须为数字或带引号的表达式</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>须为表</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>须为带引号的文本</translation>
    </message>
    <message>
        <source>must be text, a finite number, or a whole one up to 2^53</source>
        <translation>须为文本、有限数或不超过 2^53 的整数</translation>
    </message>
    <message>
        <source>must end in .cu, .hip or .comp, or be a table by back end</source>
        <translation>须以 .cu、.hip 或 .comp 结尾，或是按后端列出的表</translation>
    </message>
    <message>
        <source>near the timer&apos;s floor: an empty kernel reads %1% of this time</source>
        <translation>接近计时器下限：空内核的读数是此时间的 %1%</translation>
    </message>
    <message>
        <source>needs %1 MiB of memory; the device has %2</source>
        <translation>需要 %1 MiB 内存；设备有 %2</translation>
    </message>
    <message>
        <source>needs %1 bindings; this target allows %2</source>
        <translation>需要 %1 个绑定；此目标允许 %2</translation>
    </message>
    <message>
        <source>needs %1 bytes in one binding; this target allows %2</source>
        <translation>单个绑定需要 %1 字节；此目标允许 %2</translation>
    </message>
    <message>
        <source>needs %1 bytes in the buffer %2; this target allows %3</source>
        <translation>缓冲区 %2 需要 %1 字节；此目标允许 %3</translation>
    </message>
    <message>
        <source>needs %1 bytes of push constants; this target allows %2</source>
        <translation>需要 %1 字节的推送常量；此目标允许 %2</translation>
    </message>
    <message>
        <source>needs %1 bytes of shared memory a workgroup; this target allows %2</source>
        <translation>每个工作组需要 %1 字节共享内存；此目标允许 %2</translation>
    </message>
    <message>
        <source>needs %1 threads a workgroup along %2; this target allows %3</source>
        <translation>每个工作组在 %2 方向需要 %1 个线程；此目标允许 %3</translation>
    </message>
    <message>
        <source>needs %1 threads a workgroup; this target allows %2</source>
        <translation>每个工作组需要 %1 个线程；此目标允许 %2</translation>
    </message>
    <message>
        <source>needs %1 workgroups along %2; this target allows %3</source>
        <translation>在 %2 方向需要 %1 个工作组；此目标允许 %3</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>needs %1, which shaderc %2 lacks; install micromamba and run scripts/run again to build with a newer one</source>
        <translation>需要 %1，而 shaderc %2 不支持；请安装 micromamba 并再次运行 scripts/run，以使用较新版本构建</translation>
    </message>
    <message>
        <source>needs %1, which this target lacks</source>
        <translation>需要 %1，而此目标不具备</translation>
    </message>
    <message>
        <source>needs the stream kind %1; this target has %2</source>
        <translation>需要流类型 %1；此目标有 %2</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>未安装 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>no Vulkan driver could start (%1)</source>
        <translation>没有能启动的 Vulkan 驱动（%1）</translation>
    </message>
    <message>
        <source>no Vulkan driver is installed</source>
        <translation>未安装 Vulkan 驱动</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>%1 秒内没有响应</translation>
    </message>
    <message>
        <source>no case of run %1 has %2=%3</source>
        <translation>运行 %1 中没有 %2=%3 的用例</translation>
    </message>
    <message>
        <source>no case of run %1 is selected</source>
        <translation>未选中运行 %1 的任何用例</translation>
    </message>
    <message>
        <source>no case ran on both sides; cases match by workload and axes, and by their timing</source>
        <translation>没有在两侧都运行过的用例；用例按工作负载、轴和计时方式匹配</translation>
    </message>
    <message>
        <source>no device offers Vulkan 1.1 with a compute queue</source>
        <translation>没有设备提供带计算队列的 Vulkan 1.1</translation>
    </message>
    <message>
        <source>no run has the id or the label &quot;%1&quot;</source>
        <translation>没有编号或标签为“%1”的运行</translation>
    </message>
    <message>
        <source>no step runs in the case %1</source>
        <translation>用例 %1 中没有任何步骤会运行</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>nothing is selected; name a preset or a workload</source>
        <translation>未选择任何内容；请指定预设或工作负载</translation>
    </message>
    <message>
        <source>numbers: the shader&apos;s push constants hold %1, but the step passes %2</source>
        <translation>数值：着色器的推送常量有 %1 个，但步骤传入了 %2 个</translation>
    </message>
    <message>
        <source>one entry has more values than the limit of %1</source>
        <translation>某个条目的值个数超过上限 %1</translation>
    </message>
    <message>
        <source>only a workload that was opened from its files can be watched</source>
        <translation>只能监视从文件打开的工作负载</translation>
    </message>
    <message>
        <source>only in base</source>
        <translation>仅在基准中</translation>
    </message>
    <message>
        <source>only in new</source>
        <translation>仅在新运行中</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>precision not reached: such times differ more than that from one process to the next</source>
        <translation>未达到精度：此类时间在不同进程间的差异大于该精度</translation>
    </message>
    <message>
        <source>precision not reached: the cap on wall time ended the sampling</source>
        <translation>未达到精度：采样因时间上限而结束</translation>
    </message>
    <message>
        <source>ranges have at most %1 values</source>
        <translation>范围最多有 %1 个值</translation>
    </message>
    <message>
        <source>reads %1 elements of &apos;%2&apos;, which has %3</source>
        <translation>读取 &apos;%2&apos; 的 %1 个元素，但它只有 %3 个</translation>
    </message>
    <message>
        <source>roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>run %1 (%2)</source>
        <translation>运行 %1（%2）</translation>
    </message>
    <message>
        <source>run %1 does not hold the source of %2, so it cannot be measured again</source>
        <translation>运行 %1 未保存 %2 的源码，因此无法重新测量</translation>
    </message>
    <message>
        <source>run %1 has no case %2</source>
        <translation>运行 %1 没有用例 %2</translation>
    </message>
    <message>
        <source>run %1 has no device %2; it has %3</source>
        <translation>运行 %1 没有设备 %2；它有 %3</translation>
    </message>
    <message>
        <source>run %1 has no unfinished case</source>
        <translation>运行 %1 没有未完成的用例</translation>
    </message>
    <message>
        <source>run %1 is still running</source>
        <translation>运行 %1 仍在进行</translation>
    </message>
    <message>
        <source>run %1 was made on %2, which %3 is not</source>
        <translation>运行 %1 是在 %2 上进行的，而 %3 不是该设备</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>size_of() takes an element type, not %1</source>
        <translation>size_of() 需要元素类型，而不是 %1</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>software device, on the CPU</source>
        <translation>软件设备，在 CPU 上运行</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>takes one to three sizes</source>
        <translation>接受一到三个尺寸</translation>
    </message>
    <message>
        <source>takes only these words: %1</source>
        <translation>只接受这些词：%1</translation>
    </message>
    <message>
        <source>the GPU&apos;s clocks dropped while this was measured</source>
        <translation>测量期间 GPU 时钟频率下降</translation>
    </message>
    <message>
        <source>the Vulkan driver failed (%1)</source>
        <translation>Vulkan 驱动出错（%1）</translation>
    </message>
    <message>
        <source>the Vulkan driver is out of memory (%1)</source>
        <translation>Vulkan 驱动内存不足（%1）</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; is given twice</source>
        <translation>轴 &apos;%1&apos; 给出了两次</translation>
    </message>
    <message>
        <source>the cases of run %1 have no such numbers to chart</source>
        <translation>运行 %1 的用例没有此类可绘制的数值</translation>
    </message>
    <message>
        <source>the change is past the threshold of %1%, but could be noise</source>
        <translation>变化超过了 %1% 的阈值，但可能是噪声</translation>
    </message>
    <message>
        <source>the change is within the threshold of %1%, but its interval is not</source>
        <translation>变化在 %1% 的阈值之内，但其区间超出了阈值</translation>
    </message>
    <message>
        <source>the code is not a SPIR-V compute shader</source>
        <translation>代码不是 SPIR-V 计算着色器</translation>
    </message>
    <message>
        <source>the connection to %1 was lost</source>
        <translation>与 %1 的连接已中断</translation>
    </message>
    <message>
        <source>the device did not finish within %1 s</source>
        <translation>设备未在 %1 秒内完成</translation>
    </message>
    <message>
        <source>the device finished without writing its timestamps</source>
        <translation>设备已完成，但未写入时间戳</translation>
    </message>
    <message>
        <source>the device has no memory of the kind that the buffer needs</source>
        <translation>设备没有该缓冲区所需类型的内存</translation>
    </message>
    <message>
        <source>the device was lost, as after a stray access or a kernel that runs past the driver&apos;s time limit (%1)</source>
        <translation>设备丢失，常见于越界访问或内核超过驱动的时间限制（%1）</translation>
    </message>
    <message>
        <source>the driver did not answer</source>
        <translation>驱动没有响应</translation>
    </message>
    <message>
        <source>the file gives no cold GPU time for it</source>
        <translation>文件中没有它的冷态 GPU 时间</translation>
    </message>
    <message>
        <source>the file gives no time for it</source>
        <translation>文件中没有它的时间</translation>
    </message>
    <message>
        <source>the filter is not a regular expression: %1</source>
        <translation>筛选条件不是正则表达式：%1</translation>
    </message>
    <message>
        <source>the first %1 values; filter to see others</source>
        <translation>前 %1 个值；筛选可查看其他值</translation>
    </message>
    <message>
        <source>the host ran out of memory</source>
        <translation>主机内存不足</translation>
    </message>
    <message>
        <source>the kernel did not finish within %1 s</source>
        <translation>内核未在 %1 秒内完成</translation>
    </message>
    <message>
        <source>the kernel works in place, so each hot sample is a single launch</source>
        <translation>内核原地运算，因此每个热态样本只含一次启动</translation>
    </message>
    <message>
        <source>the kernel wrote before the start of %1, at element %2</source>
        <translation>内核写到了 %1 的起始位置之前，位于元素 %2</translation>
    </message>
    <message>
        <source>the kernel wrote past the end of %1, at element %2 of %3</source>
        <translation>内核写到了 %1 的末尾之后，位于元素 %2（共 %3 个）</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing</source>
        <translation>缺少键 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the launcher &apos;%1&apos; is not one command with its arguments; quote any of | &amp; ; &lt; &gt; ( ) { } `</source>
        <translation>启动命令 &apos;%1&apos; 不是带参数的单条命令；请为 | &amp; ; &lt; &gt; ( ) { } ` 加引号</translation>
    </message>
    <message>
        <source>the manifest has no [[reference_steps]]</source>
        <translation>清单中没有 [[reference_steps]]</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is reserved; choose another</source>
        <translation>名称 &apos;%1&apos; 为保留名；请换一个</translation>
    </message>
    <message>
        <source>the number of arguments of %1() is %2, not %3</source>
        <translation>%1() 的参数个数为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>the preset &apos;%1&apos; cannot include itself</source>
        <translation>预设 &apos;%1&apos; 不能包含自身</translation>
    </message>
    <message>
        <source>the product has %1 elements, but &apos;%2&apos; has %3</source>
        <translation>乘积有 %1 个元素，但 &apos;%2&apos; 有 %3 个</translation>
    </message>
    <message>
        <source>the push constant %1 is %2, but the step passes %3 as %4</source>
        <translation>推送常量 %1 为 %2，但步骤以 %4 传入了 %3</translation>
    </message>
    <message>
        <source>the push constant %1 is not a number, a vector or an array of them</source>
        <translation>推送常量 %1 不是数字、向量或它们的数组</translation>
    </message>
    <message>
        <source>the reference for %1 holds no finite number, so it can confirm nothing</source>
        <translation>%1 的参考值中没有有限数，因此无法确认任何结果</translation>
    </message>
    <message>
        <source>the run ended before this case</source>
        <translation>运行在此用例之前就已结束</translation>
    </message>
    <message>
        <source>the selection has %1 combinations, and the limit is %2; give its axes fewer values</source>
        <translation>所选内容有 %1 种组合，上限为 %2；请减少各轴的值</translation>
    </message>
    <message>
        <source>the selection has no axis &apos;%1&apos;; did you mean &apos;%2&apos;? Its axes are: %3</source>
        <translation>所选内容没有轴 &apos;%1&apos;；是否指 &apos;%2&apos;？它的轴有：%3</translation>
    </message>
    <message>
        <source>the selection holds no case for the chosen devices</source>
        <translation>所选内容中没有适用于所选设备的用例</translation>
    </message>
    <message>
        <source>the shader has more than %1 bytes of push constants</source>
        <translation>着色器的推送常量超过 %1 字节</translation>
    </message>
    <message>
        <source>the shader&apos;s local size is %1, but the step&apos;s block is %2</source>
        <translation>着色器的局部大小为 %1，但步骤的块为 %2</translation>
    </message>
    <message>
        <source>the shader&apos;s resource %1 is not a single storage buffer in set 0</source>
        <translation>着色器的资源 %1 不是 set 0 中的单个存储缓冲区</translation>
    </message>
    <message>
        <source>the source of this result was not stored</source>
        <translation>此结果的源码未保存</translation>
    </message>
    <message>
        <source>the threshold &quot;%1&quot; does not end in a percentage or a time, such as 3% or 0.5us</source>
        <translation>阈值“%1”未以百分比或时间结尾，如 3% 或 0.5us</translation>
    </message>
    <message>
        <source>the top object has more members than the limit of %1</source>
        <translation>顶层对象的成员数超过上限 %1</translation>
    </message>
    <message>
        <source>the uncertainty of this time is out of range</source>
        <translation>此时间的不确定度超出范围</translation>
    </message>
    <message>
        <source>the worker crashed (%1) after saying: %2</source>
        <translation>工作进程崩溃（%1），此前输出：%2</translation>
    </message>
    <message>
        <source>the worker crashed (%1)</source>
        <translation>工作进程崩溃（%1）</translation>
    </message>
    <message>
        <source>the worker ended before it said anything</source>
        <translation>工作进程未作任何响应就退出了</translation>
    </message>
    <message>
        <source>the worker is of another version: %1, where this program is %2</source>
        <translation>工作进程版本不同：它是 %1，而本程序是 %2</translation>
    </message>
    <message>
        <source>the worker stopped answering</source>
        <translation>工作进程不再响应</translation>
    </message>
    <message>
        <source>the worker&apos;s output is garbled</source>
        <translation>工作进程的输出已损坏</translation>
    </message>
    <message>
        <source>the workers could not be copied to %1: %2</source>
        <translation>无法将工作进程复制到 %1：%2</translation>
    </message>
    <message>
        <source>the working set fits in the L2 cache, so this is not the speed of memory</source>
        <translation>工作集可放入 L2 缓存，因此这不是内存的速度</translation>
    </message>
    <message>
        <source>the workload needs %1</source>
        <translation>工作负载需要 %1</translation>
    </message>
    <message>
        <source>there are more axes than the limit of %1</source>
        <translation>轴数超过上限 %1</translation>
    </message>
    <message>
        <source>there are more cases than the limit of %1</source>
        <translation>用例数超过上限 %1</translation>
    </message>
    <message>
        <source>there are more columns than the limit of %1</source>
        <translation>列数超过上限 %1</translation>
    </message>
    <message>
        <source>there are more devices than the limit of %1</source>
        <translation>设备数超过上限 %1</translation>
    </message>
    <message>
        <source>there are no runs yet</source>
        <translation>还没有运行记录</translation>
    </message>
    <message>
        <source>there is no Vulkan device %1</source>
        <translation>没有 Vulkan 设备 %1</translation>
    </message>
    <message>
        <source>there is no chart to save</source>
        <translation>没有可保存的图表</translation>
    </message>
    <message>
        <source>there is no device %1; `kscope devices` lists them</source>
        <translation>没有设备 %1；`kscope devices` 可列出设备</translation>
    </message>
    <message>
        <source>there is no device; `kscope devices` says why</source>
        <translation>没有设备；`kscope devices` 会说明原因</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos; beside the manifest</source>
        <translation>清单旁边没有文件 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有函数 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>there is no home folder; set HOME or %1</source>
        <translation>没有主目录；请设置 HOME 或 %1</translation>
    </message>
    <message>
        <source>there is no host named &apos;%1&apos;; `kscope hosts` lists them</source>
        <translation>没有名为 &apos;%1&apos; 的主机；`kscope hosts` 可列出主机</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos; here; did you mean &apos;%2&apos;? The keys are: %3</source>
        <translation>此处没有键 &apos;%1&apos;；是否指 &apos;%2&apos;？可用的键：%3</translation>
    </message>
    <message>
        <source>there is no name &apos;%1&apos; here; did you mean &apos;%2&apos;? A word goes in single quotes</source>
        <translation>此处没有名称 &apos;%1&apos;；是否指 &apos;%2&apos;？词须写在单引号中</translation>
    </message>
    <message>
        <source>there is no preset &apos;%1&apos;; did you mean &apos;%2&apos;? The presets are: %3</source>
        <translation>没有预设 &apos;%1&apos;；是否指 &apos;%2&apos;？可用的预设：%3</translation>
    </message>
    <message>
        <source>there is no run %1</source>
        <translation>没有运行 %1</translation>
    </message>
    <message>
        <source>this build has no %1</source>
        <translation>此构建不含 %1</translation>
    </message>
    <message>
        <source>this case has no name</source>
        <translation>此用例没有名称</translation>
    </message>
    <message>
        <source>this is a mean; the file has no median</source>
        <translation>这是平均值；文件中没有中位数</translation>
    </message>
    <message>
        <source>this is not TOML: %1</source>
        <translation>这不是 TOML：%1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>this queue has no timestamps; the timing &quot;host&quot; needs none</source>
        <translation>此队列没有时间戳；计时方式“host”不需要时间戳</translation>
    </message>
    <message>
        <source>this row has %1 cells and the header has %2</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个</translation>
    </message>
    <message>
        <source>this time has no unit</source>
        <translation>此时间没有单位</translation>
    </message>
    <message>
        <source>this worker only compiles</source>
        <translation>此工作进程只负责编译</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation>有两列名为“%1”</translation>
    </message>
    <message>
        <source>two modes: the samples gather at two times, %1% apart</source>
        <translation>双峰：样本集中在两个时间附近，相差 %1%</translation>
    </message>
    <message>
        <source>two workloads of the selection are named &apos;%1&apos;; change `name` in one manifest</source>
        <translation>所选内容中有两个工作负载名为 &apos;%1&apos;；请修改其中一个清单的 `name`</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未校验</translation>
    </message>
    <message>
        <source>unchecked: %1</source>
        <translation>未校验：%1</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>unknown feature &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>未知特性“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot;; a shader takes %2</source>
        <translation>未知选项“%1”；着色器接受 %2</translation>
    </message>
    <message>
        <source>unknown target &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>未知目标“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>user@machine; the name if left empty</source>
        <translation>user@machine；留空则使用名称</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1</source>
        <translation>值的嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>waiting for another run on %1</source>
        <translation>正在等待 %1 上的另一次运行</translation>
    </message>
    <message>
        <source>waiting in the queue of %1</source>
        <translation>正在 %1 的队列中等待</translation>
    </message>
    <message>
        <source>was exported by a newer Kernelscope (format version %1, and this one knows %2)</source>
        <translation>由较新的 Kernelscope 导出（格式版本 %1，本程序支持 %2）</translation>
    </message>
    <message>
        <source>was not stored with the run</source>
        <translation>未随运行保存</translation>
    </message>
    <message>
        <source>was written by a newer Kernelscope (schema version %1, and this one knows %2); it was left as it is</source>
        <translation>由较新的 Kernelscope 写入（架构版本 %1，本程序支持 %2）；未作改动</translation>
    </message>
    <message>
        <source>without a result: %1</source>
        <translation>无结果：%1</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>y = A x, which is bound by memory. With one thread a row, large blocks leave most compute units idle when there are few rows, and layout right makes neighbouring threads read far apart.</source>
        <translation>y = A x，受内存限制。每行一个线程时，若行数少，大块会使多数计算单元空闲；而 right 布局使相邻线程的读取位置相距很远。</translation>
    </message>
    <message>
        <source>you have no preset of your own named &apos;%1&apos;</source>
        <translation>没有名为 &apos;%1&apos; 的自定义预设</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95%</translation>
    </message>
    <message>
        <source>★ best</source>
        <translation>★ 最佳</translation>
    </message>
    <message>
        <source>☆ tied for best</source>
        <translation>☆ 并列最佳</translation>
    </message>
    <message>
        <source>✓ Its output matches the reference.</source>
        <translation>✓ 其输出与参考一致。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s matrix units multiply f32 as tf32</source>
        <translation>NVIDIA 的矩阵单元按 tf32 计算 f32 乘法</translation>
    </message>
    <message>
        <source>The library cublas has the routines gemv and matmul, which each take three buffers.</source>
        <translation>库 cublas 提供例程 gemv 和 matmul，各接受三个缓冲区。</translation>
    </message>
    <message>
        <source>The routine %1 needs a valid parameter %2.</source>
        <translation>例程 %1 需要有效的参数 %2。</translation>
    </message>
    <message>
        <source>a shape must have at least one row and one column</source>
        <translation>形状至少要有一行一列</translation>
    </message>
    <message>
        <source>a size must be a multiple of 65536 bytes</source>
        <translation>大小必须是 65536 字节的倍数</translation>
    </message>
    <message>
        <source>a tile&apos;s m and k must be multiples of 4 and its n of 32, with a thread for every 4 elements of a row</source>
        <translation>分块的 m 和 k 必须是 4 的倍数，n 必须是 32 的倍数，且一行中每 4 个元素要有一个线程</translation>
    </message>
    <message>
        <source>a tile&apos;s m and n must be multiples of 16 and its k of 32 bytes, with a thread for every 16 bytes of a row</source>
        <translation>分块的 m 和 n 必须是 16 的倍数，k 必须是 32 字节的倍数，且一行中每 16 字节要有一个线程</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>cuBLAS has no kernel for these types, sizes and layouts.</source>
        <translation>cuBLAS 没有适用于这些类型、大小和布局的内核。</translation>
    </message>
    <message>
        <source>cuBLAS reported &quot;%1&quot;.</source>
        <translation>cuBLAS 报告“%1”。</translation>
    </message>
    <message>
        <source>cuBLASLt does not have this type</source>
        <translation>cuBLASLt 不支持此类型</translation>
    </message>
    <message>
        <source>m, n, k and splits must be at least 1</source>
        <translation>m、n、k 和 splits 至少为 1</translation>
    </message>
    <message>
        <source>measured again in runs %1 and %2</source>
        <translation>已在运行 %1 和 %2 中重新测量</translation>
    </message>
    <message>
        <source>single cases</source>
        <translation>单个用例</translation>
    </message>
    <message>
        <source>the kernel changed the input %1, at element %2; mark it in_place or scratch if it may</source>
        <translation>内核在元素 %2 处修改了输入 %1；如果允许这样做，请将其标记为 in_place 或 scratch</translation>
    </message>
    <message>
        <source>the kernels index at most 2^31 elements a matrix on Vulkan, and 32 GiB an input elsewhere</source>
        <translation>这些内核在 Vulkan 上每个矩阵最多索引 2^31 个元素，在其他后端每个输入最多 32 GiB</translation>
    </message>
    <message>
        <source>the vendor&apos;s library has GEMV only in f32</source>
        <translation>厂商库只有 f32 的 GEMV</translation>
    </message>
    <message>
        <source>the vendor&apos;s library has no static sizes</source>
        <translation>厂商库不支持静态大小</translation>
    </message>
    <message>
        <source>this kernel indexes at most 2^31 elements</source>
        <translation>此内核最多索引 2^31 个元素</translation>
    </message>
    <message>
        <source>this target has no arithmetic of this type</source>
        <translation>此目标不支持该类型的运算</translation>
    </message>
    <message>
        <source>this target has no matrix instruction for this type in this variant</source>
        <translation>此目标在该变体中没有此类型的矩阵指令</translation>
    </message>
    <message>
        <source>this target has no matrix instruction for this type</source>
        <translation>此目标没有此类型的矩阵指令</translation>
    </message>
    <message>
        <source>this tile needs more shared memory than this target has</source>
        <translation>此分块所需的共享内存超过了此目标的容量</translation>
    </message>
    <message>
        <source>C = A B, for each pair of input and accumulator type. Look for the rate that each variant reaches beside the vendor&apos;s library, and for what a narrower type costs in relative error.</source>
        <translation>C = A B，涵盖每种输入与累加器类型组合。留意各变体相对于厂商库达到的速率，以及较窄类型带来的相对误差。</translation>
    </message>
    <message>
        <source>The most that the device can do: bandwidth by the size of the working set, transfers to and from the host, and arithmetic by type. Look for the step down where a size no longer fits the cache. The roofline is drawn from these results.</source>
        <translation>设备的性能上限：按工作集大小的带宽、与主机之间的传输，以及按类型的运算。留意数据放不进缓存时出现的台阶。Roofline 由这些结果绘制。</translation>
    </message>
    <message>
        <source>type and acc must be one of these pairs: i8/i32, i32/i32, f32/f32, f16/f32, f16/f16, bf16/f32, bf16/bf16, f8E5M2/f32, f8E4M3FN/f32, f8E5M2FNUZ/f32, f8E4M3FNUZ/f32</source>
        <translation>type 和 acc 必须是以下组合之一：i8/i32、i32/i32、f32/f32、f16/f32、f16/f16、bf16/f32、bf16/bf16、f8E5M2/f32、f8E4M3FN/f32、f8E5M2FNUZ/f32、f8E4M3FNUZ/f32</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>precision not reached: watch mode stops early unless the time cap is raised</source>
        <translation>未达到精度：除非调高时间上限，监视模式会提前停止采样</translation>
    </message>
</context>
</TS>
