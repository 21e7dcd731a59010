<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>Catscope</name>
    <message numerus="yes">
        <source>%Ln annotation(s) listed above cannot be used; mend the file, or add --skip-bad-spans</source>
        <translation>
            <numerusform>%Ln annotation listed above cannot be used; mend the file, or add --skip-bad-spans</numerusform>
            <numerusform>%Ln annotations listed above cannot be used; mend the file, or add --skip-bad-spans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln confirmed value(s) kept; add --replace-confirmed to predict these too</source>
        <translation>
            <numerusform>%Ln confirmed value kept; add --replace-confirmed to predict these too</numerusform>
            <numerusform>%Ln confirmed values kept; add --replace-confirmed to predict these too</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 patients, from %Ln concept(s)</source>
        <translation>
            <numerusform>%L1 of %L2 patients, from %Ln concept</numerusform>
            <numerusform>%L1 of %L2 patients, from %Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack will hold %Ln name(s) learned from marked spans. Read them before you share it:</source>
        <translation>
            <numerusform>The pack will hold %Ln name learned from marked spans. Read them before you share it:</numerusform>
            <numerusform>The pack will hold %Ln names learned from marked spans. Read them before you share it:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack will hold %Ln name(s) learned from the documents. Read them before you share it:</source>
        <translation>
            <numerusform>The pack will hold %Ln name learned from the documents. Read them before you share it:</numerusform>
            <numerusform>The pack will hold %Ln names learned from the documents. Read them before you share it:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln document(s) imported and linked</source>
        <translation>
            <numerusform>%1: %Ln document imported and linked</numerusform>
            <numerusform>%1: %Ln documents imported and linked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) corrected %L1 other mentions. About %L2 errors are left.</source>
        <translation>
            <numerusform>%Ln answer corrected %L1 other mentions. About %L2 errors are left.</numerusform>
            <numerusform>%Ln answers corrected %L1 other mentions. About %L2 errors are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>about %Ln minute left</numerusform>
            <numerusform>about %Ln minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) were rewritten to the model’s spelling</source>
        <translation>
            <numerusform>%Ln concept id was rewritten to the model’s spelling</numerusform>
            <numerusform>%Ln concept ids were rewritten to the model’s spelling</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) are not in the model, such as %1</source>
        <translation>
            <numerusform>%Ln concept id is not in the model, such as %1</numerusform>
            <numerusform>%Ln concept ids are not in the model, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have no concept id</source>
        <translation>
            <numerusform>%Ln span has no concept id</numerusform>
            <numerusform>%Ln spans have no concept id</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have several concept ids</source>
        <translation>
            <numerusform>%Ln span has several concept ids</numerusform>
            <numerusform>%Ln spans have several concept ids</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed link(s).</source>
        <translation>
            <numerusform>Left out %Ln unreviewed link.</numerusform>
            <numerusform>Left out %Ln unreviewed links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln rejected link(s).</source>
        <translation>
            <numerusform>Left out %Ln rejected link.</numerusform>
            <numerusform>Left out %Ln rejected links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln span(s) that are discontinuous or do not have exactly one concept.</source>
        <translation>
            <numerusform>Left out %Ln span that are discontinuous or do not have exactly one concept.</numerusform>
            <numerusform>Left out %Ln spans that are discontinuous or do not have exactly one concept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln meta-annotation(s).</source>
        <translation>
            <numerusform>Left out %Ln meta-annotation.</numerusform>
            <numerusform>Left out %Ln meta-annotations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unconfirmed meta-annotation(s).</source>
        <translation>
            <numerusform>Left out %Ln unconfirmed meta-annotation.</numerusform>
            <numerusform>Left out %Ln unconfirmed meta-annotations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s).</source>
        <translation>
            <numerusform>Left out %Ln relation.</numerusform>
            <numerusform>Left out %Ln relations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed relation(s).</source>
        <translation>
            <numerusform>Left out %Ln unreviewed relation.</numerusform>
            <numerusform>Left out %Ln unreviewed relations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s) between concepts without spans.</source>
        <translation>
            <numerusform>Left out %Ln relation between concepts without spans.</numerusform>
            <numerusform>Left out %Ln relations between concepts without spans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the patient id, date and columns of %Ln note(s).</source>
        <translation>
            <numerusform>Left out the patient id, date and columns of %Ln note.</numerusform>
            <numerusform>Left out the patient id, date and columns of %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the annotator and time of %Ln link(s).</source>
        <translation>
            <numerusform>Left out the annotator and time of %Ln link.</numerusform>
            <numerusform>Left out the annotator and time of %Ln links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced each line break character with a space in %Ln note(s).</source>
        <translation>
            <numerusform>Replaced each line break character with a space in %Ln note.</numerusform>
            <numerusform>Replaced each line break character with a space in %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the control characters that XML cannot hold with spaces in %Ln note(s).</source>
        <translation>
            <numerusform>Replaced the control characters that XML cannot hold with spaces in %Ln note.</numerusform>
            <numerusform>Replaced the control characters that XML cannot hold with spaces in %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln link(s) as rejected or unreviewed. Other programs may ignore the mark.</source>
        <translation>
            <numerusform>Marked %Ln link as rejected or unreviewed. Other programs may ignore the mark.</numerusform>
            <numerusform>Marked %Ln links as rejected or unreviewed. Other programs may ignore the mark.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) are not completely reviewed, or only for some concepts. Other programs may take them as complete.</source>
        <translation>
            <numerusform>%Ln note is not completely reviewed, or only for some concepts. Other programs may take them as complete.</numerusform>
            <numerusform>%Ln notes are not completely reviewed, or only for some concepts. Other programs may take them as complete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed link(s) as correct. For that, add --to medcat.</source>
        <translation>
            <numerusform>Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed link as correct. For that, add --to medcat.</numerusform>
            <numerusform>Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed links as correct. For that, add --to medcat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s): %1</source>
        <translation>
            <numerusform>%Ln error: %1</numerusform>
            <numerusform>%Ln errors: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores include %Ln document(s) that the model was trained on, so they are too high.</source>
        <translation>
            <numerusform>The scores include %Ln document that the model was trained on, so they are too high.</numerusform>
            <numerusform>The scores include %Ln documents that the model was trained on, so they are too high.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln document(s) that the model was trained on.</source>
        <translation>
            <numerusform>Excluded %Ln document that the model was trained on.</numerusform>
            <numerusform>Excluded %Ln documents that the model was trained on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on the text of %Ln scored document(s) without labels, so it may score lower on new documents.</source>
        <translation>
            <numerusform>The model was trained on the text of %Ln scored document without labels, so it may score lower on new documents.</numerusform>
            <numerusform>The model was trained on the text of %Ln scored documents without labels, so it may score lower on new documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln document(s)</source>
        <translation>
            <numerusform>precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln document</numerusform>
            <numerusform>precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln unlabelled document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>On %Ln unlabelled document, %L1 links become %L2.</numerusform>
            <numerusform>On %Ln unlabelled documents, %L1 links become %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The link count of %Ln concept(s) collapses or explodes: %1</source>
        <translation>
            <numerusform>The link count of %Ln concept collapses or explodes: %1</numerusform>
            <numerusform>The link count of %Ln concepts collapses or explodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s)</source>
        <translation>
            <numerusform>%Ln sheet</numerusform>
            <numerusform>%Ln sheets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s)</source>
        <translation>
            <numerusform>%Ln annotation</numerusform>
            <numerusform>%Ln annotations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s)</source>
        <translation>
            <numerusform>%Ln relation</numerusform>
            <numerusform>%Ln relations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln name</numerusform>
            <numerusform>%Ln names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln mention</numerusform>
            <numerusform>%Ln mentions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, without %Ln more note(s) past the limit</source>
        <translation>
            <numerusform>%1, without %Ln more note past the limit</numerusform>
            <numerusform>%1, without %Ln more notes past the limit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A name in this model needs at least %n letter(s) from a to z.</source>
        <translation>
            <numerusform>A name in this model needs at least %n letter from a to z.</numerusform>
            <numerusform>A name in this model needs at least %n letters from a to z.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patient</numerusform>
            <numerusform>%Ln patients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with several visits</source>
        <translation>
            <numerusform>%Ln with several visits</numerusform>
            <numerusform>%Ln with several visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s)</source>
        <translation>
            <numerusform>%Ln visit</numerusform>
            <numerusform>%Ln visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagnosis code(s)</source>
        <translation>
            <numerusform>%Ln diagnosis code</numerusform>
            <numerusform>%Ln diagnosis codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drug code(s)</source>
        <translation>
            <numerusform>%Ln drug code</numerusform>
            <numerusform>%Ln drug codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 trained on %Ln label(s)</source>
        <translation>
            <numerusform>%1 trained on %Ln label</numerusform>
            <numerusform>%1 trained on %Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 calibrated on %Ln label(s), with its values unchanged</source>
        <translation>
            <numerusform>%1 calibrated on %Ln label, with its values unchanged</numerusform>
            <numerusform>%1 calibrated on %Ln labels, with its values unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>On %Ln document, %L1 links become %L2.</numerusform>
            <numerusform>On %Ln documents, %L1 links become %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) differ.</source>
        <translation>
            <numerusform>%Ln mention differ.</numerusform>
            <numerusform>%Ln mentions differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept change(s)</source>
        <translation>
            <numerusform>%Ln concept change</numerusform>
            <numerusform>%Ln concept changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type change(s)</source>
        <translation>
            <numerusform>%Ln type change</numerusform>
            <numerusform>%Ln type changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) added</source>
        <translation>
            <numerusform>%Ln name added</numerusform>
            <numerusform>%Ln names added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) removed</source>
        <translation>
            <numerusform>%Ln name removed</numerusform>
            <numerusform>%Ln names removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln status(es) changed</source>
        <translation>
            <numerusform>%Ln status(es) changed</numerusform>
            <numerusform>%Ln status(es) changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vector(s) changed</source>
        <translation>
            <numerusform>%Ln vector changed</numerusform>
            <numerusform>%Ln vectors changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln setting(s) changed</source>
        <translation>
            <numerusform>%Ln setting changed</numerusform>
            <numerusform>%Ln settings changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln annotated document(s), F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.</source>
        <translation>
            <numerusform>On %Ln annotated document, F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.</numerusform>
            <numerusform>On %Ln annotated documents, F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s)</source>
        <translation>
            <numerusform>Added %Ln note</numerusform>
            <numerusform>Added %Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln document(s) of a locked sample, so that no model is trained on them.</source>
        <translation>
            <numerusform>Left out %Ln document of a locked sample, so that no model is trained on them.</numerusform>
            <numerusform>Left out %Ln documents of a locked sample, so that no model is trained on them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” → %3 in %Ln more place(s)</source>
        <translation>
            <numerusform>%1: “%2” → %3 in %Ln more place</numerusform>
            <numerusform>%1: “%2” → %3 in %Ln more places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln remaining link(s)</source>
        <translation>
            <numerusform>%1: %Ln remaining link</numerusform>
            <numerusform>%1: %Ln remaining links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Locked %Ln note(s) as the test set “%1”</source>
        <translation>
            <numerusform>Locked %Ln note as the test set “%1”</numerusform>
            <numerusform>Locked %Ln notes as the test set “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln pair</numerusform>
            <numerusform>%Ln pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bootstrapping labelled %Ln more pair(s).</source>
        <translation>
            <numerusform>Bootstrapping labelled %Ln more pair.</numerusform>
            <numerusform>Bootstrapping labelled %Ln more pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln negated mention(s).</source>
        <translation>
            <numerusform>Left out: %Ln negated mention.</numerusform>
            <numerusform>Left out: %Ln negated mentions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not scored: %Ln document(s) that either model was trained on.</source>
        <translation>
            <numerusform>Not scored: %Ln document that either model was trained on.</numerusform>
            <numerusform>Not scored: %Ln documents that either model was trained on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pinned case(s), the second model passes %L1 and breaks %L2.</source>
        <translation>
            <numerusform>Of %Ln pinned case, the second model passes %L1 and breaks %L2.</numerusform>
            <numerusform>Of %Ln pinned cases, the second model passes %L1 and breaks %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on all %Ln annotated document(s), so none is left to score it on.</source>
        <translation>
            <numerusform>The model was trained on all %Ln annotated document, so none is left to score it on.</numerusform>
            <numerusform>The model was trained on all %Ln annotated documents, so none is left to score it on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %Ln phrase decision(s)</source>
        <translation>
            <numerusform>Applied %Ln phrase decision</numerusform>
            <numerusform>Applied %Ln phrase decisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the type %1 from %Ln concept(s)</source>
        <translation>
            <numerusform>Took the type %1 from %Ln concept</numerusform>
            <numerusform>Took the type %1 from %Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave the type %1 to %Ln concept(s)</source>
        <translation>
            <numerusform>Gave the type %1 to %Ln concept</numerusform>
            <numerusform>Gave the type %1 to %Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Assigned types to %Ln concept(s) from a file</source>
        <translation>
            <numerusform>Assigned types to %Ln concept from a file</numerusform>
            <numerusform>Assigned types to %Ln concepts from a file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Derived vectors for %Ln type(s)</source>
        <translation>
            <numerusform>Derived vectors for %Ln type</numerusform>
            <numerusform>Derived vectors for %Ln types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew the sample “%1” of %Ln patient(s)</source>
        <translation>
            <numerusform>Drew the sample “%1” of %Ln patient</numerusform>
            <numerusform>Drew the sample “%1” of %Ln patients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A patient is positive with at least %Ln affirmed, certain, non-hypothetical mention(s) about the patient.</source>
        <translation>
            <numerusform>A patient is positive with at least %Ln affirmed, certain, non-hypothetical mention about the patient.</numerusform>
            <numerusform>A patient is positive with at least %Ln affirmed, certain, non-hypothetical mentions about the patient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are no scores by document or mention, because %Ln patient(s) answered Yes have finished notes in which no mention is linked.</source>
        <translation>
            <numerusform>There are no scores by document or mention, because %Ln patient answered Yes have finished notes in which no mention is linked.</numerusform>
            <numerusform>There are no scores by document or mention, because %Ln patients answered Yes have finished notes in which no mention is linked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln work file(s)</source>
        <translation>
            <numerusform>Wrote %Ln work file</numerusform>
            <numerusform>Wrote %Ln work files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln is-a link(s)</source>
        <translation>
            <numerusform>Added %Ln is-a link</numerusform>
            <numerusform>Added %Ln is-a links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln type</numerusform>
            <numerusform>%Ln types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln is-a link(s)</source>
        <translation>
            <numerusform>%Ln is-a link</numerusform>
            <numerusform>%Ln is-a links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln inexact synonym(s), which only the combined linker uses</source>
        <translation>
            <numerusform>%Ln inexact synonym, which only the combined linker uses</numerusform>
            <numerusform>%Ln inexact synonyms, which only the combined linker uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 codes for %Ln concept(s)</source>
        <translation>
            <numerusform>%1 codes for %Ln concept</numerusform>
            <numerusform>%1 codes for %Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few notes to learn word vectors from: only %Ln word(s) stand in %1 or more of them. Add notes, or give a file of vectors.</source>
        <translation>
            <numerusform>Too few notes to learn word vectors from: only %Ln word stand in %1 or more of them. Add notes, or give a file of vectors.</numerusform>
            <numerusform>Too few notes to learn word vectors from: only %Ln words stand in %1 or more of them. Add notes, or give a file of vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 positive and %L2 negative examples from %Ln document(s)</source>
        <translation>
            <numerusform>%L1 positive and %L2 negative examples from %Ln document</numerusform>
            <numerusform>%L1 positive and %L2 negative examples from %Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s) added</source>
        <translation>
            <numerusform>%Ln concept added</numerusform>
            <numerusform>%Ln concepts added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) unlinked</source>
        <translation>
            <numerusform>%Ln name unlinked</numerusform>
            <numerusform>%Ln names unlinked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) skipped as already learned</source>
        <translation>
            <numerusform>%Ln decision skipped as already learned</numerusform>
            <numerusform>%Ln decisions skipped as already learned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln note to %1.</numerusform>
            <numerusform>Exported %Ln notes to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Concept similarity (c), from %Ln example(s)</source>
        <translation>
            <numerusform>Concept similarity (c), from %Ln example</numerusform>
            <numerusform>Concept similarity (c), from %Ln examples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) a side</source>
        <translation>
            <numerusform>%Ln token a side</numerusform>
            <numerusform>%Ln tokens a side</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No link changes in %Ln document(s).</source>
        <translation>
            <numerusform>No link changes in %Ln document.</numerusform>
            <numerusform>No link changes in %Ln documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.</source>
        <translation>
            <numerusform>%Ln link change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.</numerusform>
            <numerusform>%Ln links change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: F1 %2 and %L3 errors in %Ln document(s).</source>
        <translation>
            <numerusform>%1: F1 %2 and %L3 errors in %Ln document.</numerusform>
            <numerusform>%1: F1 %2 and %L3 errors in %Ln documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Suspects are from %Ln unlabelled document(s).</source>
        <translation>
            <numerusform>Suspects are from %Ln unlabelled document.</numerusform>
            <numerusform>Suspects are from %Ln unlabelled documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s).</source>
        <translation>
            <numerusform>Scored on the decisions in %Ln note.</numerusform>
            <numerusform>Scored on the decisions in %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln note(s) that A or B was trained on.</source>
        <translation>
            <numerusform>Excluded %Ln note that A or B was trained on.</numerusform>
            <numerusform>Excluded %Ln notes that A or B was trained on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s) that the settings were not fitted to. With types against without: %1 The best against the present settings: %2</source>
        <translation>
            <numerusform>Scored on %Ln note that the settings were not fitted to. With types against without: %1 The best against the present settings: %2</numerusform>
            <numerusform>Scored on %Ln notes that the settings were not fitted to. With types against without: %1 The best against the present settings: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The present model on %Ln note(s)</source>
        <translation>
            <numerusform>The present model on %Ln note</numerusform>
            <numerusform>The present model on %Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s), each left out of the training that scored it; the new version is trained on all.</source>
        <translation>
            <numerusform>Scored on %Ln note, each left out of the training that scored it; the new version is trained on all.</numerusform>
            <numerusform>Scored on %Ln notes, each left out of the training that scored it; the new version is trained on all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s), which this training does not see.</source>
        <translation>
            <numerusform>Scored on the decisions in %Ln note, which this training does not see.</numerusform>
            <numerusform>Scored on the decisions in %Ln notes, which this training does not see.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) learned from marked spans: %1</source>
        <translation>
            <numerusform>%Ln name learned from marked spans: %1</numerusform>
            <numerusform>%Ln names learned from marked spans: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::AnnotatorsPage</name>
    <message numerus="yes">
        <source>%Ln to adjudicate</source>
        <translation>
            <numerusform>%Ln to adjudicate</numerusform>
            <numerusform>%Ln to adjudicate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The annotators differ on %Ln question(s). Look at the agreement, then adjudicate.</source>
        <translation>
            <numerusform>The annotators differ on %Ln question. Look at the agreement, then adjudicate.</numerusform>
            <numerusform>The annotators differ on %Ln questions. Look at the agreement, then adjudicate.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::AssignTypeDialog</name>
    <message numerus="yes">
        <source>Change %Ln concept(s)</source>
        <translation>
            <numerusform>Change %Ln concept</numerusform>
            <numerusform>Change %Ln concepts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ComparePanel</name>
    <message numerus="yes">
        <source>They differ on %Ln mention(s).</source>
        <translation>
            <numerusform>They differ on %Ln mention.</numerusform>
            <numerusform>They differ on %Ln mentions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ConceptDetails</name>
    <message numerus="yes">
        <source>trained on %Ln example(s)</source>
        <translation>
            <numerusform>trained on %Ln example</numerusform>
            <numerusform>trained on %Ln examples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ConceptSetsPage</name>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln set</numerusform>
            <numerusform>%Ln sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln id(s) to %1</source>
        <translation>
            <numerusform>Wrote %Ln id to %1</numerusform>
            <numerusform>Wrote %Ln ids to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ConceptsWorkspace</name>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::Concordance</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln line(s) to %1</source>
        <translation>
            <numerusform>Wrote %Ln line to %1</numerusform>
            <numerusform>Wrote %Ln lines to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DiffModelChooser</name>
    <message numerus="yes">
        <source>F1 %1 on %Ln held-out note(s)</source>
        <translation>
            <numerusform>F1 %1 on %Ln held-out note</numerusform>
            <numerusform>F1 %1 on %Ln held-out notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DocumentCommands</name>
    <message numerus="yes">
        <source>Added %Ln note(s).</source>
        <translation>
            <numerusform>Added %Ln note.</numerusform>
            <numerusform>Added %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s) with %L1 annotations.</source>
        <translation>
            <numerusform>Added %Ln note with %L1 annotations.</numerusform>
            <numerusform>Added %Ln notes with %L1 annotations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DocumentListPanel</name>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln type</numerusform>
            <numerusform>%Ln types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln note(s) finished</source>
        <translation>
            <numerusform>%L1 of %Ln note finished</numerusform>
            <numerusform>%L1 of %Ln notes finished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DocumentPane</name>
    <message numerus="yes">
        <source>Trying other settings: %Ln link(s) marked ◆</source>
        <translation>
            <numerusform>Trying other settings: %Ln link marked ◆</numerusform>
            <numerusform>Trying other settings: %Ln links marked ◆</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::GBertTrainingPanel</name>
    <message numerus="yes">
        <source>%1, for %Ln visit(s) of test patients</source>
        <translation>
            <numerusform>%1, for %Ln visit of test patients</numerusform>
            <numerusform>%1, for %Ln visits of test patients</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::MatchScoresPanel</name>
    <message numerus="yes">
        <source>%Ln document(s). Causes and previews come from these, so a fix gains more here than on new documents.</source>
        <translation>
            <numerusform>%Ln document. Causes and previews come from these, so a fix gains more here than on new documents.</numerusform>
            <numerusform>%Ln documents. Causes and previews come from these, so a fix gains more here than on new documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s) that are only scored. Their errors are not shown.</source>
        <translation>
            <numerusform>%Ln document that are only scored. Their errors are not shown.</numerusform>
            <numerusform>%Ln documents that are only scored. Their errors are not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::MedicationWorkspace</name>
    <message numerus="yes">
        <source>%Ln remark(s)…</source>
        <translation>
            <numerusform>%Ln remark…</numerusform>
            <numerusform>%Ln remarks…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::NewModelDialog</name>
    <message numerus="yes">
        <source>The new pack will have only the %Ln listed concept(s), with their training.</source>
        <translation>
            <numerusform>The new pack will have only the %Ln listed concept, with their training.</numerusform>
            <numerusform>The new pack will have only the %Ln listed concepts, with their training.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln open note(s)</source>
        <translation>
            <numerusform>The %Ln open note</numerusform>
            <numerusform>The %Ln open notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::OccurrencesDialog</name>
    <message numerus="yes">
        <source>Apply in %Ln place(s)</source>
        <translation>
            <numerusform>Apply in %Ln place</numerusform>
            <numerusform>Apply in %Ln places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PackCommands</name>
    <message numerus="yes">
        <source>The pack will hold %Ln added name(s)</source>
        <translation>
            <numerusform>The pack will hold %Ln added name</numerusform>
            <numerusform>The pack will hold %Ln added names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PhraseListPage</name>
    <message numerus="yes">
        <source>in %Ln note(s)</source>
        <translation>
            <numerusform>in %Ln note</numerusform>
            <numerusform>in %Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln phrase(s) decided, covering %L2% of %L3 links</source>
        <translation>
            <numerusform>%L1 of %Ln phrase decided, covering %L2% of %L3 links</numerusform>
            <numerusform>%L1 of %Ln phrases decided, covering %L2% of %L3 links</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PhrasePanel</name>
    <message numerus="yes">
        <source>%Ln unticked line(s) will stay as the model has them.</source>
        <translation>
            <numerusform>%Ln unticked line will stay as the model has them.</numerusform>
            <numerusform>%Ln unticked lines will stay as the model has them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1”, %Ln mention(s): %2</source>
        <translation>
            <numerusform>“%1”, %Ln mention: %2</numerusform>
            <numerusform>“%1”, %Ln mentions: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PhrasesWorkspace</name>
    <message numerus="yes">
        <source>About %Ln error(s) left</source>
        <translation>
            <numerusform>About %Ln error left</numerusform>
            <numerusform>About %Ln errors left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::QuestionPanel</name>
    <message numerus="yes">
        <source>bears on %Ln mention(s)</source>
        <translation>
            <numerusform>bears on %Ln mention</numerusform>
            <numerusform>bears on %Ln mentions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::QueuePage</name>
    <message numerus="yes">
        <source>The queue is on: %Ln answer(s) given</source>
        <translation>
            <numerusform>The queue is on: %Ln answer given</numerusform>
            <numerusform>The queue is on: %Ln answers given</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) given</source>
        <translation>
            <numerusform>%Ln answer given</numerusform>
            <numerusform>%Ln answers given</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer corrected %Ln other mention(s).</source>
        <translation>
            <numerusform>The last answer corrected %Ln other mention.</numerusform>
            <numerusform>The last answer corrected %Ln other mentions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer supports %Ln other mention(s).</source>
        <translation>
            <numerusform>The last answer supports %Ln other mention.</numerusform>
            <numerusform>The last answer supports %Ln other mentions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::RegressionPanel</name>
    <message numerus="yes">
        <source>This model version fails %Ln pinned case(s). See Diff, under Errors.</source>
        <translation>
            <numerusform>This model version fails %Ln pinned case. See Diff, under Errors.</numerusform>
            <numerusform>This model version fails %Ln pinned cases. See Diff, under Errors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::RelationDetails</name>
    <message numerus="yes">
        <source>Together in %Ln note(s).</source>
        <translation>
            <numerusform>Together in %Ln note.</numerusform>
            <numerusform>Together in %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ReviewActions</name>
    <message numerus="yes">
        <source>Decide on the %Ln open link(s) first, or accept them all with %1.</source>
        <translation>
            <numerusform>Decide on the %Ln open link first, or accept them all with %1.</numerusform>
            <numerusform>Decide on the %Ln open links first, or accept them all with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::SamplePage</name>
    <message numerus="yes">
        <source>%Ln patient(s), locked</source>
        <translation>
            <numerusform>%Ln patient, locked</numerusform>
            <numerusform>%Ln patients, locked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patient</numerusform>
            <numerusform>%Ln patients</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::StudyResultsPage</name>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patient</numerusform>
            <numerusform>%Ln patients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln patient(s)</source>
        <translation>
            <numerusform>%L1 of %Ln patient</numerusform>
            <numerusform>%L1 of %Ln patients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln mention</numerusform>
            <numerusform>%Ln mentions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::TuningPanel</name>
    <message numerus="yes">
        <source>%Ln link(s) in this note would change.</source>
        <translation>
            <numerusform>%Ln link in this note would change.</numerusform>
            <numerusform>%Ln links in this note would change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::TypeEffectsPanel</name>
    <message numerus="yes">
        <source>Types change %L1 of %Ln ambiguous mention(s): %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a decision.</source>
        <translation>
            <numerusform>Types change %L1 of %Ln ambiguous mention: %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a decision.</numerusform>
            <numerusform>Types change %L1 of %Ln ambiguous mentions: %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a decision.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::TypesWorkspace</name>
    <message numerus="yes">
        <source>Deriving would bring %Ln type(s) up to date.</source>
        <translation>
            <numerusform>Deriving would bring %Ln type up to date.</numerusform>
            <numerusform>Deriving would bring %Ln types up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deriving would replace the directly trained vectors of %Ln type(s).</source>
        <translation>
            <numerusform>Deriving would replace the directly trained vectors of %Ln type.</numerusform>
            <numerusform>Deriving would replace the directly trained vectors of %Ln types.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ValidationPage</name>
    <message numerus="yes">
        <source>%1: there are no scores at this level, because %Ln patient(s) answered Yes, such as %2, have finished notes in which no mention is linked. The annotator must link the mentions or reopen the notes.</source>
        <translation>
            <numerusform>%1: there are no scores at this level, because %Ln patient answered Yes, such as %2, have finished notes in which no mention is linked. The annotator must link the mentions or reopen the notes.</numerusform>
            <numerusform>%1: there are no scores at this level, because %Ln patients answered Yes, such as %2, have finished notes in which no mention is linked. The annotator must link the mentions or reopen the notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add about %Ln patient(s) to the sample? All finished reviews stay.</source>
        <translation>
            <numerusform>Add about %Ln patient to the sample? All finished reviews stay.</numerusform>
            <numerusform>Add about %Ln patients to the sample? All finished reviews stay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::WorkFilesPanel</name>
    <message numerus="yes">
        <source>%1: %Ln patient(s)</source>
        <translation>
            <numerusform>%1: %Ln patient</numerusform>
            <numerusform>%1: %Ln patients</numerusform>
        </translation>
    </message>
</context>
</TS>
