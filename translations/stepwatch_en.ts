<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Stepwatch</name>
    <message numerus="yes">
        <source>Runs %n trial(s) of %1.</source>
        <translation>
            <numerusform>Runs %n trial of %1.</numerusform>
            <numerusform>Runs %n trials of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 nodes idle, up to %n GPU(s) a node, time limit %4</source>
        <translation>
            <numerusform>%1: %2 of %3 nodes idle, up to %n GPU a node, time limit %4</numerusform>
            <numerusform>%1: %2 of %3 nodes idle, up to %n GPUs a node, time limit %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on %2. %3</source>
        <translation>
            <numerusform>%1 needs %n GPU on %2. %3</numerusform>
            <numerusform>%1 needs %n GPUs on %2. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs of %2 at once need %n GPU(s) on %3. %4</source>
        <translation>
            <numerusform>%1 runs of %2 at once need %n GPU on %3. %4</numerusform>
            <numerusform>%1 runs of %2 at once need %n GPUs on %3. %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout needs %n GPU(s) on a node, and the directives give it %1.</source>
        <translation>
            <numerusform>The layout needs %n GPU on a node, and the directives give it %1.</numerusform>
            <numerusform>The layout needs %n GPUs on a node, and the directives give it %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It asks for %n GPU(s) on a node. Test connection lists what each partition has.</source>
        <translation>
            <numerusform>It asks for %n GPU on a node. Test connection lists what each partition has.</numerusform>
            <numerusform>It asks for %n GPUs on a node. Test connection lists what each partition has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n dataset(s) in place.</source>
        <translation>
            <numerusform>Reads %n dataset in place.</numerusform>
            <numerusform>Reads %n datasets in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies what it uses of %n dataset(s) to %1.</source>
        <translation>
            <numerusform>Copies what it uses of %n dataset to %1.</numerusform>
            <numerusform>Copies what it uses of %n datasets to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on a node.</source>
        <translation>
            <numerusform>%1 needs %n GPU on a node.</numerusform>
            <numerusform>%1 needs %n GPUs on a node.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n source file</numerusform>
            <numerusform>%n source files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n package</numerusform>
            <numerusform>%n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) had not been examined yet.</source>
        <translation>
            <numerusform>%n run had not been examined yet.</numerusform>
            <numerusform>%n runs had not been examined yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This machine&apos;s clock is %n minute(s) off that of %1, which therefore refuses its requests. Set the clock.</source>
        <translation>
            <numerusform>This machine&apos;s clock is %n minute off that of %1, which therefore refuses its requests. Set the clock.</numerusform>
            <numerusform>This machine&apos;s clock is %n minutes off that of %1, which therefore refuses its requests. Set the clock.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VideoPane</name>
    <message numerus="yes">
        <source>%n video(s). Only GIFs play here. Right-click to save one for your own player.</source>
        <translation>
            <numerusform>%n video. Only GIFs play here. Right-click to save it for your own player.</numerusform>
            <numerusform>%n videos. Only GIFs play here. Right-click to save one for your own player.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarkPage</name>
    <message numerus="yes">
        <source>Filled in %n flag(s).</source>
        <translation>
            <numerusform>Filled in %n flag.</numerusform>
            <numerusform>Filled in %n flags.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarksView</name>
    <message numerus="yes">
        <source>%n run(s) to read</source>
        <translation>
            <numerusform>%n run to read</numerusform>
            <numerusform>%n runs to read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ClipView</name>
    <message numerus="yes">
        <source>%1 Hz, %n channel(s)</source>
        <translation>
            <numerusform>%1 Hz, %n channel</numerusform>
            <numerusform>%1 Hz, %n channels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::FindingsPanel</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) without data</source>
        <translation>
            <numerusform>%n rule without data</numerusform>
            <numerusform>%n rules without data</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::GroupingPanel</name>
    <message numerus="yes">
        <source>%1 (%n value(s))</source>
        <translation>
            <numerusform>%1 (%n value)</numerusform>
            <numerusform>%1 (%n values)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ungrouped</source>
        <translation>
            <numerusform>%n run ungrouped</numerusform>
            <numerusform>%n runs ungrouped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::HistoryPage</name>
    <message numerus="yes">
        <source>%n step(s) unread</source>
        <translation>
            <numerusform>%n step unread</numerusform>
            <numerusform>%n steps unread</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::HookPreview</name>
    <message numerus="yes">
        <source>Not counted: %n tensor(s) of which it saved only reductions.</source>
        <translation>
            <numerusform>Not counted: %n tensor of which it saved only reductions.</numerusform>
            <numerusform>Not counted: %n tensors of which it saved only reductions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricsView</name>
    <message numerus="yes">
        <source>%n chart(s)</source>
        <translation>
            <numerusform>%n chart</numerusform>
            <numerusform>%n charts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n run(s))</source>
        <translation>
            <numerusform>%1 (%n run)</numerusform>
            <numerusform>%1 (%n runs)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::OverviewView</name>
    <message numerus="yes">
        <source>‹ All %n run(s)</source>
        <translation>
            <numerusform>‹ All %n run</numerusform>
            <numerusform>‹ All %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ProfileView</name>
    <message numerus="yes">
        <source>“%1” was asked to profile its next %n step(s).</source>
        <translation>
            <numerusform>“%1” was asked to profile its next %n step.</numerusform>
            <numerusform>“%1” was asked to profile its next %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::PythonPage</name>
    <message numerus="yes">
        <source>%n profile(s), added up</source>
        <translation>
            <numerusform>%n profile, added up</numerusform>
            <numerusform>%n profiles, added up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s) to read</source>
        <translation>
            <numerusform>%n profile to read</numerusform>
            <numerusform>%n profiles to read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RemoteFolderDialog</name>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n folder</numerusform>
            <numerusform>%n folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ReportDialog</name>
    <message numerus="yes">
        <source>One file with the %n shown run(s): these charts, the table, findings, notes, commands and commits.</source>
        <translation>
            <numerusform>One file with the %n shown run: these charts, the table, findings, notes, commands and commits.</numerusform>
            <numerusform>One file with the %n shown runs: these charts, the table, findings, notes, commands and commits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RequestCounter</name>
    <message numerus="yes">
        <source>%Ln cloud request(s)</source>
        <translation>
            <numerusform>%Ln cloud request</numerusform>
            <numerusform>%Ln cloud requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RunActions</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stepwatch is still working on %n run(s). If you quit now, that may be left half done.</source>
        <translation>
            <numerusform>Stepwatch is still working on %n run. If you quit now, that may be left half done.</numerusform>
            <numerusform>Stepwatch is still working on %n runs. If you quit now, that may be left half done.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RunDelegate</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n tensor</numerusform>
            <numerusform>%n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes %n subfolder(s)</source>
        <translation>
            <numerusform>Includes %n subfolder</numerusform>
            <numerusform>Includes %n subfolders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s)</source>
        <translation>
            <numerusform>%n profile</numerusform>
            <numerusform>%n profiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPanel</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) shown</source>
        <translation>
            <numerusform>%1 of %n run shown</numerusform>
            <numerusform>%1 of %n runs shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RunSetup</name>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n package</numerusform>
            <numerusform>%n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n source file</numerusform>
            <numerusform>%n source files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RunWindow</name>
    <message numerus="yes">
        <source>Launch %n run(s)</source>
        <translation>
            <numerusform>Launch %n run</numerusform>
            <numerusform>Launch %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ScatterPanel</name>
    <message numerus="yes">
        <source>%n run(s) without a value</source>
        <translation>
            <numerusform>%n run without a value</numerusform>
            <numerusform>%n runs without a value</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::SweepForm</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::TagsDialog</name>
    <message numerus="yes">
        <source>Tags and project of %n run(s)</source>
        <translation>
            <numerusform>Tags and project of %n run</numerusform>
            <numerusform>Tags and project of %n runs</numerusform>
        </translation>
    </message>
</context>
</TS>
