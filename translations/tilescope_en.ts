<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>tilescope::Tr</name>
    <message numerus="yes">
        <source>and %Ln more problem(s): %1</source>
        <translation>
            <numerusform>and %Ln more problem: %1</numerusform>
            <numerusform>and %Ln more problems: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 and %Ln more picture(s).</source>
        <translation>
            <numerusform>Saved %1 and %Ln more picture.</numerusform>
            <numerusform>Saved %1 and %Ln more pictures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln feature(s) in view, %L1 without a value.</source>
        <translation>
            <numerusform>From %Ln feature in view, %L1 without a value.</numerusform>
            <numerusform>From %Ln features in view, %L1 without a value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln distinct value(s)</source>
        <translation>
            <numerusform>%Ln distinct value</numerusform>
            <numerusform>%Ln distinct values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Incomplete: %Ln file(s) could not be read in full.</source>
        <translation>
            <numerusform>Incomplete: %Ln file could not be read in full.</numerusform>
            <numerusform>Incomplete: %Ln files could not be read in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 feature(s).</source>
        <translation>
            <numerusform>%L1 of %L2 feature.</numerusform>
            <numerusform>%L1 of %L2 features.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %L1 feature(s) to %2.</source>
        <translation>
            <numerusform>Wrote %L1 feature to %2.</numerusform>
            <numerusform>Wrote %L1 features to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to load</source>
        <translation>
            <numerusform>%Ln file to load</numerusform>
            <numerusform>%Ln files to load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>%Ln file read</numerusform>
            <numerusform>%Ln files read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n number(s)</source>
        <translation>
            <numerusform>%1 needs %n number</numerusform>
            <numerusform>%1 needs %n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; takes %n argument(s), not %2</source>
        <translation>
            <numerusform>&quot;%1&quot; takes %n argument, not %2</numerusform>
            <numerusform>&quot;%1&quot; takes %n arguments, not %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %n number(s) instead of %2</source>
        <translation>
            <numerusform>&quot;%1&quot; has %n number instead of %2</numerusform>
            <numerusform>&quot;%1&quot; has %n numbers instead of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not read</source>
        <translation>
            <numerusform>%Ln file not read</numerusform>
            <numerusform>%Ln files not read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the layer&apos;s %Ln feature(s), %L1 without a value.</source>
        <translation>
            <numerusform>From the layer&apos;s %Ln feature, %L1 without a value.</numerusform>
            <numerusform>From the layer&apos;s %Ln features, %L1 without a value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1 in %Ln file</numerusform>
            <numerusform>%1 in %Ln files</numerusform>
        </translation>
    </message>
</context>
</TS>
