<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de">
<context>
    <name>Catscope</name>
    <message>
        <source>Links clinical text to concepts with MedCAT model packs, and shows why.</source>
        <translation>Verknüpft klinischen Text mithilfe von MedCAT-Modellpaketen mit Konzepten und zeigt, warum.</translation>
    </message>
    <message>
        <source>A project, a model pack, notes, or any mix of them.</source>
        <translation>Ein Projekt, ein Modellpaket, Notizen oder mehrere davon.</translation>
    </message>
    <message>
        <source>is not valid UTF-8</source>
        <translation>ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>annotationPaths and textPaths are both empty</source>
        <translation>annotationPaths und textPaths sind beide leer</translation>
    </message>
    <message>
        <source>a rule file must not exceed %L1 bytes</source>
        <translation>eine Regeldatei darf höchstens %L1 Bytes groß sein</translation>
    </message>
    <message>
        <source>a rule file must be encoded as UTF-8</source>
        <translation>eine Regeldatei muss in UTF-8 kodiert sein</translation>
    </message>
    <message>
        <source>“%1” in the mention</source>
        <translation>„%1“ in der Erwähnung</translation>
    </message>
    <message>
        <source>“%1” before the mention</source>
        <translation>„%1“ vor der Erwähnung</translation>
    </message>
    <message>
        <source>“%1” in or near the mention</source>
        <translation>„%1“ in oder nahe der Erwähnung</translation>
    </message>
    <message>
        <source>“%1” after the mention</source>
        <translation>„%1“ nach der Erwähnung</translation>
    </message>
    <message>
        <source>the untrained prediction, %1</source>
        <translation>die untrainierte Vorhersage, %1</translation>
    </message>
    <message>
        <source>a phrase for %1 in the mention</source>
        <translation>eine Phrase für %1 in der Erwähnung</translation>
    </message>
    <message>
        <source>the mention starts its sentence</source>
        <translation>die Erwähnung beginnt ihren Satz</translation>
    </message>
    <message>
        <source>the mention ends its sentence</source>
        <translation>die Erwähnung beendet ihren Satz</translation>
    </message>
    <message>
        <source>the mention is its whole sentence</source>
        <translation>die Nennung ist ihr ganzer Satz</translation>
    </message>
    <message>
        <source>the length of the mention</source>
        <translation>die Länge der Nennung</translation>
    </message>
    <message>
        <source>the rules find that the patient has it</source>
        <translation>laut den Regeln liegt es beim Patienten vor</translation>
    </message>
    <message>
        <source>the rules do not find that the patient has it</source>
        <translation>die Regeln finden nicht, dass es beim Patienten vorliegt</translation>
    </message>
    <message>
        <source>the rules give %1</source>
        <translation>die Regeln ergeben %1</translation>
    </message>
    <message>
        <source>the section “%1”</source>
        <translation>der Abschnitt „%1“</translation>
    </message>
    <message>
        <source>the phrase has more than %1 tokens</source>
        <translation>die Phrase hat mehr als %1 Token</translation>
    </message>
    <message>
        <source>&lt;start&gt; must be the first token of a phrase</source>
        <translation>&lt;start&gt; muss das erste Token einer Phrase sein</translation>
    </message>
    <message>
        <source>the phrase is in more than %1 rules</source>
        <translation>die Phrase steht in mehr als %1 Regeln</translation>
    </message>
    <message>
        <source>the phrase “%1”</source>
        <translation>die Phrase „%1“</translation>
    </message>
    <message>
        <source>“%1” is not a task; expected Negation, Experiencer, Temporality or Certainty</source>
        <translation>„%1“ ist keine Aufgabe; erwartet wird Negation, Experiencer, Temporality oder Certainty</translation>
    </message>
    <message>
        <source>“%1” must be written as %2=VALUE, where VALUE is one of: %3</source>
        <translation>„%1“ muss als %2=WERT geschrieben werden, mit einem dieser Werte: %3</translation>
    </message>
    <message>
        <source>within=%1: expected a number from 1 to %2</source>
        <translation>within=%1: erwartet wird eine Zahl von 1 bis %2</translation>
    </message>
    <message>
        <source>brackets and $names are nested more than %1 deep</source>
        <translation>Klammern und $Namen sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the rules must not exceed %L1 characters</source>
        <translation>die Regeln dürfen höchstens %L1 Zeichen lang sein</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>expected a definition, as in “$name = phrase | phrase”</source>
        <translation>erwartet wird eine Definition wie „$name = Phrase | Phrase“</translation>
    </message>
    <message>
        <source>“%1” is not a kind of rule; expected forward, backward, terminator, pseudo, section or class. A line of phrases must be indented.</source>
        <translation>„%1“ ist keine Regelart; erwartet wird forward, backward, terminator, pseudo, section oder class. Eine Zeile mit Phrasen muss eingerückt sein.</translation>
    </message>
    <message>
        <source>the rule names no task, as in “forward Negation=Negated”</source>
        <translation>die Regel nennt keine Aufgabe, wie in „forward Negation=Negated“</translation>
    </message>
    <message>
        <source>the section has no name, as in “section family_history Experiencer=Other”</source>
        <translation>der Abschnitt hat keinen Namen, wie in „section family_history Experiencer=Other“</translation>
    </message>
    <message>
        <source>a class must have one name, as in “class symptom”</source>
        <translation>eine Klasse muss genau einen Namen haben, wie in „class symptom“</translation>
    </message>
    <message>
        <source>phrases must follow a rule, such as “forward Negation=Negated”</source>
        <translation>Phrasen müssen auf eine Regel wie „forward Negation=Negated“ folgen</translation>
    </message>
    <message>
        <source>the phrase is empty, or all of its words are optional</source>
        <translation>die Phrase ist leer, oder alle ihre Wörter sind optional</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>an alternative has no words</source>
        <translation>eine Alternative hat keine Wörter</translation>
    </message>
    <message>
        <source>“%1” has no opening bracket</source>
        <translation>„%1“ hat keine öffnende Klammer</translation>
    </message>
    <message>
        <source>%1 is not defined on an earlier line</source>
        <translation>%1 ist in keiner früheren Zeile definiert</translation>
    </message>
    <message>
        <source>%1 is unknown; expected &lt;start&gt;, &lt;end&gt;, &lt;word&gt;, &lt;number&gt;, &lt;year&gt; or &lt;cell&gt;</source>
        <translation>%1 ist unbekannt; erwartet wird &lt;start&gt;, &lt;end&gt;, &lt;word&gt;, &lt;number&gt;, &lt;year&gt; oder &lt;cell&gt;</translation>
    </message>
    <message>
        <source>the rules expand to more than %L1 tokens</source>
        <translation>die Regeln ergeben mehr als %L1 Token</translation>
    </message>
    <message>
        <source>the stored model data is damaged: “%1” is %2; expected %3</source>
        <translation>die gespeicherten Modelldaten sind beschädigt: „%1“ ist %2; erwartet: %3</translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation>von der Länge %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>the stored model data is damaged: invalid CBOR at byte %1 (%2)</source>
        <translation>die gespeicherten Modelldaten sind beschädigt: ungültiges CBOR bei Byte %1 (%2)</translation>
    </message>
    <message>
        <source>the model data was stored by a newer Catscope; please upgrade</source>
        <translation>die Modelldaten stammen von einem neueren Catscope; bitte aktualisieren Sie</translation>
    </message>
    <message>
        <source>A thread cannot be started: there is not enough memory, or the thread limit is reached.</source>
        <translation>Ein Thread kann nicht gestartet werden: Der Speicher reicht nicht, oder die Thread-Grenze ist erreicht.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>noch unter einer Minute</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>noch etwa %Ln Minute</numerusform>
            <numerusform>noch etwa %Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>one table would hold more than 4 billion items</source>
        <translation>eine Tabelle hätte mehr als 4 Milliarden Einträge</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>is not valid JSON (%1, at %2)</source>
        <translation>ist kein gültiges JSON (%1, bei %2)</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV für Tabellenprogramme</translation>
    </message>
    <message>
        <source>One row for each link, with its state. Catscope does not read it back.</source>
        <translation>Eine Zeile je Verknüpfung, mit ihrem Status. Catscope liest sie nicht wieder ein.</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>BioC JSON</source>
        <translation>BioC-JSON</translation>
    </message>
    <message>
        <source>For text-mining tools. States and meta-annotations become infons.</source>
        <translation>Für Text-Mining-Werkzeuge. Status und Meta-Annotationen werden zu Infons.</translation>
    </message>
    <message>
        <source>document “%1”</source>
        <translation>Dokument „%1“</translation>
    </message>
    <message>
        <source>has no list called “passages”</source>
        <translation>hat keine Liste namens „passages“</translation>
    </message>
    <message>
        <source>has half of a surrogate pair in its text</source>
        <translation>enthält im Text ein halbes Surrogatpaar</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 MiB</source>
        <translation>überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the infons of passages and sentences are not kept</source>
        <translation>die Infons von Passagen und Sätzen werden nicht übernommen</translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation>Annotation %1</translation>
    </message>
    <message>
        <source>relation %1</source>
        <translation>Relation %1</translation>
    </message>
    <message>
        <source>it does not relate two spans or two concept ids</source>
        <translation>sie verbindet weder zwei Textstellen noch zwei Konzept-IDs</translation>
    </message>
    <message>
        <source>one of its spans is missing</source>
        <translation>eine ihrer Textstellen fehlt</translation>
    </message>
    <message>
        <source>entity declarations are not allowed</source>
        <translation>Entitätsdeklarationen sind nicht erlaubt</translation>
    </message>
    <message>
        <source>the root element is not “collection”</source>
        <translation>das Wurzelelement ist nicht „collection“</translation>
    </message>
    <message>
        <source>is not valid BioC XML (%1, at line %2)</source>
        <translation>ist kein gültiges BioC-XML (%1, in Zeile %2)</translation>
    </message>
    <message>
        <source>an element has more than the limit of %L1 infons</source>
        <translation>ein Element überschreitet die Grenze von %L1 Infons</translation>
    </message>
    <message>
        <source>not an element of BioC at this position</source>
        <translation>an dieser Stelle kein Element von BioC</translation>
    </message>
    <message>
        <source>BioC XML</source>
        <translation>BioC-XML</translation>
    </message>
    <message>
        <source>the span has no start and end</source>
        <translation>die Textstelle hat keinen Anfang und kein Ende</translation>
    </message>
    <message>
        <source>an earlier span has the same id</source>
        <translation>eine frühere Textstelle hat dieselbe ID</translation>
    </message>
    <message>
        <source>this is not a line of brat’s standoff format</source>
        <translation>dies ist keine Zeile im Standoff-Format von brat</translation>
    </message>
    <message>
        <source>brat events are not read</source>
        <translation>brat-Ereignisse werden nicht gelesen</translation>
    </message>
    <message>
        <source>brat equivalences, and lines that refer to no span, are not read</source>
        <translation>brat-Äquivalenzen und Zeilen ohne Bezug zu einer Textstelle werden nicht gelesen</translation>
    </message>
    <message>
        <source>it refers to a span that is missing</source>
        <translation>sie verweist auf eine fehlende Textstelle</translation>
    </message>
    <message>
        <source>the span has more than the limit of %1 normalizations</source>
        <translation>die Textstelle überschreitet die Grenze von %1 Normalisierungen</translation>
    </message>
    <message>
        <source>a further concept id of a span was kept, as a composite</source>
        <translation>eine weitere Konzept-ID einer Textstelle wurde als zusammengesetzte ID übernommen</translation>
    </message>
    <message>
        <source>a span’s concept id from a further database was kept; the first id that the model has is used</source>
        <translation>die Konzept-ID einer Textstelle aus einer weiteren Datenbank wurde übernommen; es gilt die erste ID, die das Modell kennt</translation>
    </message>
    <message>
        <source>the span already has another value for this attribute</source>
        <translation>die Textstelle hat für dieses Attribut schon einen anderen Wert</translation>
    </message>
    <message>
        <source>not a .txt or .ann file of brat</source>
        <translation>keine .txt- oder .ann-Datei von brat</translation>
    </message>
    <message>
        <source>is not an .ann file or a directory that has one</source>
        <translation>ist weder eine .ann-Datei noch ein Verzeichnis mit einer solchen</translation>
    </message>
    <message>
        <source>brat is a directory of files, so it cannot be written to standard output</source>
        <translation>brat ist ein Verzeichnis mit Dateien und kann nicht in die Standardausgabe geschrieben werden</translation>
    </message>
    <message>
        <source>is in use; brat files go into a new or empty folder</source>
        <translation>ist belegt; brat-Dateien gehören in einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>brat (a folder)</source>
        <translation>brat (ein Ordner)</translation>
    </message>
    <message>
        <source>A .txt and an .ann file for each note. States and meta-annotations become attributes.</source>
        <translation>Eine .txt- und eine .ann-Datei je Notiz. Status und Meta-Annotationen werden zu Attributen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) were rewritten to the model’s spelling</source>
        <translation>
            <numerusform>%Ln Konzept-ID wurde in die Schreibweise des Modells umgeschrieben</numerusform>
            <numerusform>%Ln Konzept-IDs wurden in die Schreibweise des Modells umgeschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) are not in the model, such as %1</source>
        <translation>
            <numerusform>%Ln Konzept-ID ist nicht im Modell, etwa %1</numerusform>
            <numerusform>%Ln Konzept-IDs sind nicht im Modell, etwa %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have no concept id</source>
        <translation>
            <numerusform>%Ln Textstelle hat keine Konzept-ID</numerusform>
            <numerusform>%Ln Textstellen haben keine Konzept-ID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have several concept ids</source>
        <translation>
            <numerusform>%Ln Textstelle hat mehrere Konzept-IDs</numerusform>
            <numerusform>%Ln Textstellen haben mehrere Konzept-IDs</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of its %L2 concept ids are not in the model, such as %3; use a model of the same terminology</source>
        <translation>%L1 der %L2 Konzept-IDs sind nicht im Modell, etwa %3; verwenden Sie ein Modell derselben Terminologie</translation>
    </message>
    <message>
        <source>the annotation format %1 cannot be read; convert it to MedCATtrainer JSON, PubTator, brat or BioC</source>
        <translation>das Annotationsformat %1 kann nicht gelesen werden; wandeln Sie es in MedCATtrainer-JSON, PubTator, brat oder BioC um</translation>
    </message>
    <message>
        <source>it is not in an annotation format, unlike other files of its folder</source>
        <translation>sie hat, anders als andere Dateien ihres Ordners, kein Annotationsformat</translation>
    </message>
    <message>
        <source>no concept id; the span is kept, and trains no concept</source>
        <translation>keine Konzept-ID; die Textstelle bleibt erhalten und trainiert kein Konzept</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed link(s).</source>
        <translation>
            <numerusform>%Ln ungeprüfte Verknüpfung ausgelassen.</numerusform>
            <numerusform>%Ln ungeprüfte Verknüpfungen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln rejected link(s).</source>
        <translation>
            <numerusform>%Ln abgelehnte Verknüpfung ausgelassen.</numerusform>
            <numerusform>%Ln abgelehnte Verknüpfungen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln span(s) that are discontinuous or do not have exactly one concept.</source>
        <translation>
            <numerusform>%Ln unterbrochene oder nicht genau einem Konzept zugeordnete Textstelle ausgelassen.</numerusform>
            <numerusform>%Ln unterbrochene oder nicht genau einem Konzept zugeordnete Textstellen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln meta-annotation(s).</source>
        <translation>
            <numerusform>%Ln Meta-Annotation ausgelassen.</numerusform>
            <numerusform>%Ln Meta-Annotationen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unconfirmed meta-annotation(s).</source>
        <translation>
            <numerusform>%Ln unbestätigte Meta-Annotation ausgelassen.</numerusform>
            <numerusform>%Ln unbestätigte Meta-Annotationen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s).</source>
        <translation>
            <numerusform>%Ln Relation ausgelassen.</numerusform>
            <numerusform>%Ln Relationen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed relation(s).</source>
        <translation>
            <numerusform>%Ln ungeprüfte Relation ausgelassen.</numerusform>
            <numerusform>%Ln ungeprüfte Relationen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s) between concepts without spans.</source>
        <translation>
            <numerusform>%Ln Relation zwischen Konzepten ohne Textstellen ausgelassen.</numerusform>
            <numerusform>%Ln Relationen zwischen Konzepten ohne Textstellen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the patient id, date and columns of %Ln note(s).</source>
        <translation>
            <numerusform>Patienten-ID, Datum und Spalten von %Ln Notiz ausgelassen.</numerusform>
            <numerusform>Patienten-ID, Datum und Spalten von %Ln Notizen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the annotator and time of %Ln link(s).</source>
        <translation>
            <numerusform>Annotator und Zeitpunkt von %Ln Verknüpfung ausgelassen.</numerusform>
            <numerusform>Annotator und Zeitpunkt von %Ln Verknüpfungen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced each line break character with a space in %Ln note(s).</source>
        <translation>
            <numerusform>In %Ln Notiz wurde jedes Zeilenumbruchzeichen durch ein Leerzeichen ersetzt.</numerusform>
            <numerusform>In %Ln Notizen wurde jedes Zeilenumbruchzeichen durch ein Leerzeichen ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the control characters that XML cannot hold with spaces in %Ln note(s).</source>
        <translation>
            <numerusform>In %Ln Notiz wurden Steuerzeichen, die XML nicht erlaubt, durch Leerzeichen ersetzt.</numerusform>
            <numerusform>In %Ln Notizen wurden Steuerzeichen, die XML nicht erlaubt, durch Leerzeichen ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln link(s) as rejected or unreviewed. Other programs may ignore the mark.</source>
        <translation>
            <numerusform>%Ln Verknüpfung als abgelehnt oder ungeprüft gekennzeichnet. Andere Programme ignorieren das möglicherweise.</numerusform>
            <numerusform>%Ln Verknüpfungen als abgelehnt oder ungeprüft gekennzeichnet. Andere Programme ignorieren das möglicherweise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) are not completely reviewed, or only for some concepts. Other programs may take them as complete.</source>
        <translation>
            <numerusform>%Ln Notiz ist nicht vollständig oder nur für manche Konzepte geprüft. Andere Programme halten sie möglicherweise für vollständig.</numerusform>
            <numerusform>%Ln Notizen sind nicht vollständig oder nur für manche Konzepte geprüft. Andere Programme halten sie möglicherweise für vollständig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed link(s) as correct. For that, add --to medcat.</source>
        <translation>
            <numerusform>Trainieren Sie MedCAT nicht mit dieser Datei: Es würde %Ln abgelehnte oder ungeprüfte Verknüpfung als richtig lernen. Verwenden Sie dafür --to medcat.</numerusform>
            <numerusform>Trainieren Sie MedCAT nicht mit dieser Datei: Es würde %Ln abgelehnte oder ungeprüfte Verknüpfungen als richtig lernen. Verwenden Sie dafür --to medcat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Never this concept</source>
        <translation>Nie dieses Konzept</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevant</translation>
    </message>
    <message>
        <source>the span %1–%2 is empty or outside the text of %3 characters</source>
        <translation>die Textstelle %1–%2 ist leer oder liegt außerhalb des Textes von %3 Zeichen</translation>
    </message>
    <message>
        <source>the span %1–%2 does not match the words given for it</source>
        <translation>die Textstelle %1–%2 passt nicht zu den dafür angegebenen Wörtern</translation>
    </message>
    <message>
        <source>it is a hidden, system or lock file</source>
        <translation>es ist eine versteckte Datei, System- oder Sperrdatei</translation>
    </message>
    <message>
        <source>it is a link to a folder</source>
        <translation>es ist ein Link auf einen Ordner</translation>
    </message>
    <message>
        <source>it is a broken link, a pipe or a device</source>
        <translation>es ist ein defekter Link, eine Pipe oder ein Gerät</translation>
    </message>
    <message>
        <source>it describes the folder; to read it as a note, add it by itself</source>
        <translation>sie beschreibt den Ordner; um sie als Notiz zu lesen, fügen Sie sie einzeln hinzu</translation>
    </message>
    <message>
        <source>the %1 format is not read from a folder</source>
        <translation>das Format %1 wird nicht aus einem Ordner gelesen</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>der Ordner kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>no file of notes could be read</source>
        <translation>keine Datei mit Notizen konnte gelesen werden</translation>
    </message>
    <message>
        <source>it has no columns, so the requested ones are empty</source>
        <translation>sie hat keine Spalten, daher bleiben die angeforderten leer</translation>
    </message>
    <message>
        <source>its headers, footers, footnotes, comments or embedded files were not read</source>
        <translation>Kopf- und Fußzeilen, Fußnoten, Kommentare oder eingebettete Dateien wurden nicht gelesen</translation>
    </message>
    <message>
        <source>it is JSON without the key “%1”; choose another with --text-column</source>
        <translation>es ist JSON ohne den Schlüssel „%1“; wählen Sie mit --text-column einen anderen</translation>
    </message>
    <message>
        <source>it has the same id as an earlier note; both were kept</source>
        <translation>sie hat dieselbe ID wie eine frühere Notiz; beide wurden übernommen</translation>
    </message>
    <message>
        <source>its text is empty</source>
        <translation>ihr Text ist leer</translation>
    </message>
    <message>
        <source>is not valid JSON (%1)</source>
        <translation>ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>the JSON array is never closed; the file may be cut off</source>
        <translation>das JSON-Array wird nie geschlossen; die Datei ist möglicherweise abgeschnitten</translation>
    </message>
    <message>
        <source>a PubTator file must start with a line such as 123|t|Title</source>
        <translation>eine PubTator-Datei muss mit einer Zeile wie 123|t|Titel beginnen</translation>
    </message>
    <message>
        <source>this abstract does not follow its title</source>
        <translation>dieses Abstract folgt nicht auf seinen Titel</translation>
    </message>
    <message>
        <source>this is not a title, an abstract or an annotation; a text may have been split over lines</source>
        <translation>dies ist weder Titel noch Abstract noch Annotation; vielleicht ist ein Text auf mehrere Zeilen verteilt</translation>
    </message>
    <message>
        <source>this is not a span or a relation of the document above it</source>
        <translation>dies ist keine Textstelle oder Relation des Dokuments darüber</translation>
    </message>
    <message>
        <source>PubTator</source>
        <translation>PubTator</translation>
    </message>
    <message>
        <source>Confirmed links only, without meta-annotations or line breaks.</source>
        <translation>Nur bestätigte Verknüpfungen, ohne Meta-Annotationen und Zeilenumbrüche.</translation>
    </message>
    <message>
        <source>columns that may identify a person were not kept: “%1”</source>
        <translation>Spalten, die eine Person identifizieren könnten, wurden nicht übernommen: „%1“</translation>
    </message>
    <message>
        <source>“%1” is not a string of valid Unicode</source>
        <translation>„%1“ ist keine gültige Unicode-Zeichenkette</translation>
    </message>
    <message>
        <source>it has no key “%1”, which %2 names</source>
        <translation>der Schlüssel „%1“, den %2 nennt, fehlt</translation>
    </message>
    <message>
        <source>it has no id, so it is named after its position, as in “row-2”</source>
        <translation>sie hat keine ID und wird nach ihrer Position benannt, etwa „row-2“</translation>
    </message>
    <message>
        <source>its “name” looks like a person’s, so it is named after its position, as in “row-2”; to use that column, choose it with --name-column</source>
        <translation>„name“ sieht wie ein Personenname aus, daher wird sie nach ihrer Position benannt, etwa „row-2“; um diese Spalte zu verwenden, wählen Sie sie mit --name-column</translation>
    </message>
    <message>
        <source>it has no patient id</source>
        <translation>sie hat keine Patienten-ID</translation>
    </message>
    <message>
        <source>its “patient” looks like a person’s name, so it has no patient id; choose the column of ids with --patient-column</source>
        <translation>„patient“ sieht wie ein Personenname aus, daher hat sie keine Patienten-ID; wählen Sie die ID-Spalte mit --patient-column</translation>
    </message>
    <message>
        <source>the date cannot be read; write it as year-month-day, with all four digits of the year</source>
        <translation>das Datum ist nicht lesbar; schreiben Sie es als Jahr-Monat-Tag, mit vierstelligem Jahr</translation>
    </message>
    <message>
        <source>the date can be read with the day first or the month first; choose with --dates</source>
        <translation>das Datum lässt sich mit dem Tag oder dem Monat zuerst lesen; wählen Sie mit --dates</translation>
    </message>
    <message>
        <source>this date has its day and month in another order than the rest</source>
        <translation>in diesem Datum stehen Tag und Monat in anderer Reihenfolge als in den übrigen</translation>
    </message>
    <message>
        <source>it has no date, because %1</source>
        <translation>sie hat kein Datum, Grund: %1</translation>
    </message>
    <message>
        <source>the span is empty or outside the text</source>
        <translation>die Textstelle ist leer oder liegt außerhalb des Textes</translation>
    </message>
    <message>
        <source>the span does not match the words given for it</source>
        <translation>die Textstelle stimmt nicht mit den angegebenen Wörtern überein</translation>
    </message>
    <message>
        <source>span %1–%2</source>
        <translation>Textstelle %1–%2</translation>
    </message>
    <message>
        <source>offsets that count CRLF as one character were converted</source>
        <translation>Offsets, die CRLF als ein Zeichen zählen, wurden umgerechnet</translation>
    </message>
    <message>
        <source>offsets in bytes or UTF-16 code units were converted to code points</source>
        <translation>Offsets in Bytes oder UTF-16-Einheiten wurden in Codepunkte umgerechnet</translation>
    </message>
    <message>
        <source>no line of the suggestions has its name</source>
        <translation>keine Zeile der Vorschläge hat ihren Namen</translation>
    </message>
    <message>
        <source>is not a JSON object with “entities”</source>
        <translation>ist kein JSON-Objekt mit „entities“</translation>
    </message>
    <message>
        <source>this output of annotate has no texts; run annotate with --include-text, or convert this file with --texts NOTES</source>
        <translation>diese Ausgabe von annotate enthält keine Texte; führen Sie annotate mit --include-text aus, oder wandeln Sie die Datei mit --texts NOTES um</translation>
    </message>
    <message>
        <source>it has no text, and no note has its name</source>
        <translation>sie hat keinen Text, und keine Notiz hat ihren Namen</translation>
    </message>
    <message>
        <source>Output of annotate</source>
        <translation>Ausgabe von annotate</translation>
    </message>
    <message>
        <source>MedCATtrainer JSON (lossless)</source>
        <translation>MedCATtrainer-JSON (verlustfrei)</translation>
    </message>
    <message>
        <source>Everything, for Catscope, MedCATtrainer and archives. Not for training MedCAT, which learns rejected and unreviewed links as correct.</source>
        <translation>Alles, für Catscope, MedCATtrainer und Archive. Nicht zum Trainieren von MedCAT, das abgelehnte und ungeprüfte Verknüpfungen als richtig lernt.</translation>
    </message>
    <message>
        <source>JSON for training MedCAT</source>
        <translation>JSON zum Trainieren von MedCAT</translation>
    </message>
    <message>
        <source>Only the confirmed links and meta-annotations, which MedCAT’s trainer reads correctly.</source>
        <translation>Nur die bestätigten Verknüpfungen und Meta-Annotationen, die MedCATs Trainer richtig liest.</translation>
    </message>
    <message>
        <source>%1, document “%2”</source>
        <translation>%1, Dokument „%2“</translation>
    </message>
    <message>
        <source>has no text: this is MedCATtrainer’s export “without text”, which has no offsets; export again with text</source>
        <translation>hat keinen Text: Dies ist der MedCATtrainer-Export „without text“, der keine Positionen enthält; exportieren Sie erneut mit Text</translation>
    </message>
    <message>
        <source>its “annotations” is not a list</source>
        <translation>„annotations“ ist keine Liste</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>project “%1”</source>
        <translation>Projekt „%1“</translation>
    </message>
    <message>
        <source>is not a MedCATtrainer export: %1 has no list called “documents”</source>
        <translation>ist kein MedCATtrainer-Export: %1 hat keine Liste namens „documents“</translation>
    </message>
    <message>
        <source>a project’s type filter “tuis” is not applied</source>
        <translation>der Typfilter „tuis“ eines Projekts wird nicht angewendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s): %1</source>
        <translation>
            <numerusform>%Ln Fehler: %1</numerusform>
            <numerusform>%Ln Fehler: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>suspect links: %1</source>
        <translation>verdächtige Verknüpfungen: %1</translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation>Unbekannter Name</translation>
    </message>
    <message>
        <source>The model has the gold concept, but these words are not one of its names.</source>
        <translation>Das Modell hat das Referenzkonzept, aber diese Wörter sind keiner seiner Namen.</translation>
    </message>
    <message>
        <source>Concept not in the model</source>
        <translation>Konzept nicht im Modell</translation>
    </message>
    <message>
        <source>The model has no concept with the gold annotation’s id.</source>
        <translation>Das Modell hat kein Konzept mit der ID der Referenzannotation.</translation>
    </message>
    <message>
        <source>Spurious name</source>
        <translation>Irreführender Name</translation>
    </message>
    <message>
        <source>A name of the model was linked where the gold has no mention.</source>
        <translation>Ein Name des Modells wurde verknüpft, wo die Referenz keine Nennung hat.</translation>
    </message>
    <message>
        <source>Spelling or lemma</source>
        <translation>Schreibweise oder Lemma</translation>
    </message>
    <message>
        <source>A spelling correction or a lemma turned a word into part of another name.</source>
        <translation>Eine Rechtschreibkorrektur oder ein Lemma hat ein Wort zum Teil eines anderen Namens gemacht.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>The link and the gold mention start or end at different offsets, or the gold mention does not start and end with a whole word.</source>
        <translation>Verknüpfung und Referenz beginnen oder enden an verschiedenen Stellen, oder die Referenz beginnt und endet nicht mit einem ganzen Wort.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>A longer link replaced the right one, or a second link was kept inside it.</source>
        <translation>Eine längere Verknüpfung hat die richtige ersetzt, oder eine zweite blieb in ihr erhalten.</translation>
    </message>
    <message>
        <source>Case or length rule</source>
        <translation>Regel zu Großschreibung oder Länge</translation>
    </message>
    <message>
        <source>A rule on length, upper case or skipped words rejected the name.</source>
        <translation>Eine Regel zu Länge, Großschreibung oder übersprungenen Wörtern hat den Namen verworfen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The model’s concept filter excludes the gold concept, or the best candidate.</source>
        <translation>Der Konzeptfilter des Modells schließt das Referenzkonzept oder den besten Kandidaten aus.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The gold concept was the best candidate, but scored under the threshold.</source>
        <translation>Das Referenzkonzept war der beste Kandidat, blieb aber unter der Schwelle.</translation>
    </message>
    <message>
        <source>Untrained concept</source>
        <translation>Untrainiertes Konzept</translation>
    </message>
    <message>
        <source>The name needs its context to be linked, and the gold concept has no context vectors. Training on examples of it gives it some.</source>
        <translation>Der Name wird nur anhand seines Kontexts verknüpft, und das Referenzkonzept hat keine Kontextvektoren. Es erhält sie durch Training mit Beispielen.</translation>
    </message>
    <message>
        <source>Gold not a candidate</source>
        <translation>Referenz ist kein Kandidat</translation>
    </message>
    <message>
        <source>The name is known, but only for other concepts.</source>
        <translation>Der Name ist bekannt, aber nur für andere Konzepte.</translation>
    </message>
    <message>
        <source>Wrong candidate</source>
        <translation>Falscher Kandidat</translation>
    </message>
    <message>
        <source>The gold concept was a candidate, and another one scored higher.</source>
        <translation>Das Referenzkonzept war ein Kandidat, und ein anderer wurde höher bewertet.</translation>
    </message>
    <message>
        <source>Tie at the cap</source>
        <translation>Gleichstand an der Obergrenze</translation>
    </message>
    <message>
        <source>The gold concept and another one both reached MedCAT’s highest score, 0.99, and the one that is listed first was taken.</source>
        <translation>Das Referenzkonzept und ein anderes erreichten beide MedCATs Höchstwert 0,99, und das zuerst aufgeführte wurde gewählt.</translation>
    </message>
    <message>
        <source>Suspect: corrected spelling</source>
        <translation>Verdächtig: korrigierte Schreibweise</translation>
    </message>
    <message>
        <source>Unreviewed links that needed a spelling correction. A frequent one is usually a real word, and no misspelling.</source>
        <translation>Ungeprüfte Verknüpfungen, die eine Rechtschreibkorrektur brauchten. Eine häufige ist meist ein echtes Wort und kein Schreibfehler.</translation>
    </message>
    <message>
        <source>Suspect: short name</source>
        <translation>Verdächtig: kurzer Name</translation>
    </message>
    <message>
        <source>Unreviewed links of up to four characters, which often have other meanings.</source>
        <translation>Ungeprüfte Verknüpfungen mit bis zu vier Zeichen, die oft andere Bedeutungen haben.</translation>
    </message>
    <message>
        <source>Suspect: tie</source>
        <translation>Verdächtig: Gleichstand</translation>
    </message>
    <message>
        <source>Unreviewed links whose two best candidates have the same score.</source>
        <translation>Ungeprüfte Verknüpfungen, deren zwei beste Kandidaten denselben Wert haben.</translation>
    </message>
    <message>
        <source>gold: “%1”</source>
        <translation>Referenz: „%1“</translation>
    </message>
    <message>
        <source>link: “%1”</source>
        <translation>Verknüpfung: „%1“</translation>
    </message>
    <message>
        <source>gold id: %1</source>
        <translation>Referenz-ID: %1</translation>
    </message>
    <message>
        <source>corrected to “%1”</source>
        <translation>korrigiert zu „%1“</translation>
    </message>
    <message>
        <source>matched as “%1”</source>
        <translation>erkannt als „%1“</translation>
    </message>
    <message>
        <source>Add the concept %2 with the name “%1”</source>
        <translation>Das Konzept %2 mit dem Namen „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add the name “%1” to %2</source>
        <translation>Den Namen „%1“ zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>Added a name to %1</source>
        <translation>Einen Namen zu %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Remove the name “%1” from %2</source>
        <translation>Den Namen „%1“ von %2 entfernen</translation>
    </message>
    <message>
        <source>Removed a name from %1</source>
        <translation>Einen Namen von %1 entfernt</translation>
    </message>
    <message>
        <source>Changed the status of a name of %1</source>
        <translation>Status eines Namens von %1 geändert</translation>
    </message>
    <message>
        <source>Remove the name “%1” from all concepts</source>
        <translation>Den Namen „%1“ von allen Konzepten entfernen</translation>
    </message>
    <message>
        <source>Removed a name from %1 and its other concepts</source>
        <translation>Einen Namen von %1 und seinen anderen Konzepten entfernt</translation>
    </message>
    <message>
        <source>Link “%1” to %2 only if the context fits</source>
        <translation>„%1“ nur bei passendem Kontext mit %2 verknüpfen</translation>
    </message>
    <message>
        <source>Make %2 the only meaning of “%1”</source>
        <translation>%2 zur einzigen Bedeutung von „%1“ machen</translation>
    </message>
    <message>
        <source>Made %1 the only concept of a name</source>
        <translation>%1 zum einzigen Konzept eines Namens gemacht</translation>
    </message>
    <message>
        <source>Protect “%1” from spelling correction</source>
        <translation>„%1“ vor der Rechtschreibkorrektur schützen</translation>
    </message>
    <message>
        <source>Protected a word from spelling correction</source>
        <translation>Ein Wort vor der Rechtschreibkorrektur geschützt</translation>
    </message>
    <message>
        <source>Let %1 pass the filter</source>
        <translation>%1 im Filter zulassen</translation>
    </message>
    <message>
        <source>Make “%1” a primary name of %2</source>
        <translation>„%1“ zu einem Hauptnamen von %2 machen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 gesetzt</translation>
    </message>
    <message>
        <source>A link is right when its start, end and concept all match an annotation marked correct or alternative. Annotations without exactly one concept are left out. Links at unreviewed, propagated or irrelevant spans are not counted, and in an unfinished document only reviewed spans count.</source>
        <translation>Eine Verknüpfung ist richtig, wenn Anfang, Ende und Konzept mit einer als richtig oder Alternative markierten Annotation übereinstimmen. Annotationen ohne genau ein Konzept bleiben außen vor. Verknüpfungen an ungeprüften, übertragenen oder irrelevanten Textstellen zählen nicht, und in einem nicht abgeschlossenen Dokument zählen nur geprüfte Textstellen.</translation>
    </message>
    <message numerus="yes">
        <source>The scores include %Ln document(s) that the model was trained on, so they are too high.</source>
        <translation>
            <numerusform>Die Werte enthalten %Ln Trainingsdokument des Modells und sind daher zu hoch.</numerusform>
            <numerusform>Die Werte enthalten %Ln Trainingsdokumente des Modells und sind daher zu hoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln document(s) that the model was trained on.</source>
        <translation>
            <numerusform>%Ln Trainingsdokument des Modells ausgeschlossen.</numerusform>
            <numerusform>%Ln Trainingsdokumente des Modells ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on the text of %Ln scored document(s) without labels, so it may score lower on new documents.</source>
        <translation>
            <numerusform>Das Modell wurde ohne Labels mit dem Text von %Ln bewerteten Dokument trainiert und kann bei neuen Dokumenten schlechter abschneiden.</numerusform>
            <numerusform>Das Modell wurde ohne Labels mit dem Text von %Ln bewerteten Dokumenten trainiert und kann bei neuen Dokumenten schlechter abschneiden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln document(s)</source>
        <translation>
            <numerusform>Precision %1, Recall %2, F1 %3; 95%-Intervalle aus %L4 Verknüpfungen und %L5 Annotationen in %Ln Dokument</numerusform>
            <numerusform>Precision %1, Recall %2, F1 %3; 95%-Intervalle aus %L4 Verknüpfungen und %L5 Annotationen in %Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln unlabelled document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>In %Ln unannotierten Dokument werden aus %L1 Verknüpfungen %L2.</numerusform>
            <numerusform>In %Ln unannotierten Dokumenten werden aus %L1 Verknüpfungen %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No concept’s link count collapses or explodes.</source>
        <translation>Bei keinem Konzept bricht die Zahl der Verknüpfungen ein oder steigt stark an.</translation>
    </message>
    <message numerus="yes">
        <source>The link count of %Ln concept(s) collapses or explodes: %1</source>
        <translation>
            <numerusform>Bei %Ln Konzept bricht die Zahl der Verknüpfungen ein oder steigt stark an: %1</numerusform>
            <numerusform>Bei %Ln Konzepten bricht die Zahl der Verknüpfungen ein oder steigt stark an: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a task with more than %1 values cannot be scored</source>
        <translation>eine Aufgabe mit mehr als %1 Werten kann nicht bewertet werden</translation>
    </message>
    <message>
        <source>%1 F1 %2, n = %3</source>
        <translation>%1 F1 %2, n = %3</translation>
    </message>
    <message>
        <source>Same span and concept</source>
        <translation>Gleiche Textstelle, gleiches Konzept</translation>
    </message>
    <message>
        <source>Overlapping span</source>
        <translation>Überlappende Textstelle</translation>
    </message>
    <message>
        <source>Parent or child concept</source>
        <translation>Ober- oder Unterkonzept</translation>
    </message>
    <message>
        <source>Overlapping span, parent or child</source>
        <translation>Überlappende Textstelle, Ober- oder Unterkonzept</translation>
    </message>
    <message>
        <source>Concepts per document</source>
        <translation>Konzepte je Dokument</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>The difference in F1 is %L1 (paired permutation test by document, p %2 %L3).</source>
        <translation>Der Unterschied in F1 beträgt %L1 (gepaarter Permutationstest nach Dokumenten, p %2 %L3).</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>is a pipe, but this command reads it more than once; save it as a file first</source>
        <translation>ist eine Pipe, doch dieser Befehl liest sie mehrmals; speichern Sie sie zuerst als Datei</translation>
    </message>
    <message>
        <source>a quoted cell is never closed; the file may be cut off</source>
        <translation>eine Zelle in Anführungszeichen wird nie geschlossen; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>a quote mark inside a quoted cell must be doubled; if the file has no quoted cells, use --quotes none</source>
        <translation>ein Anführungszeichen in einer Zelle mit Anführungszeichen muss verdoppelt sein; hat die Datei keine solchen Zellen, verwenden Sie --quotes none</translation>
    </message>
    <message>
        <source>the row is over the limit of %1 columns</source>
        <translation>die Zeile überschreitet die Grenze von %1 Spalten</translation>
    </message>
    <message>
        <source>the row is over the limit of %1 MiB</source>
        <translation>die Zeile überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>a quoted cell extends over lines that look like separate rows; use --quotes none if they are, or --quotes standard if they are not</source>
        <translation>eine Zelle in Anführungszeichen reicht über Zeilen, die wie eigene Tabellenzeilen aussehen; wenn sie es sind, verwenden Sie --quotes none, sonst --quotes standard</translation>
    </message>
    <message>
        <source>a quote mark at the start of a cell was read as text; if the file has no quoted cells, use --quotes none</source>
        <translation>ein Anführungszeichen am Zellanfang wurde als Text gelesen; hat die Datei keine Zellen in Anführungszeichen, verwenden Sie --quotes none</translation>
    </message>
    <message>
        <source>the dates can be read with the day first or the month first; say which, or write them as year-month-day</source>
        <translation>die Datumsangaben lassen sich mit dem Tag oder dem Monat zuerst lesen; geben Sie an, was gilt, oder schreiben Sie sie als Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>is compressed in a format that this build of Catscope cannot read</source>
        <translation>ist in einem Format komprimiert, das diese Ausgabe von Catscope nicht lesen kann</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut off</source>
        <translation>die komprimierten Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 MiB in one piece</source>
        <translation>enthält mehr als die erlaubten %1 MiB am Stück</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s)</source>
        <translation>
            <numerusform>%Ln Blatt</numerusform>
            <numerusform>%Ln Blätter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s)</source>
        <translation>
            <numerusform>%Ln Annotation</numerusform>
            <numerusform>%Ln Annotationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s)</source>
        <translation>
            <numerusform>%Ln Relation</numerusform>
            <numerusform>%Ln Relationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln Konzept</numerusform>
            <numerusform>%Ln Konzepte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln Name</numerusform>
            <numerusform>%Ln Namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>To continue without invalid input, use --skip-invalid or “Skip invalid records”.</source>
        <translation>Um ohne die ungültige Eingabe fortzufahren, verwenden Sie --skip-invalid oder „Ungültige Datensätze überspringen“.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Gelesen: %1.</translation>
    </message>
    <message>
        <source>Check %1: %2</source>
        <translation>Zu prüfen, %1: %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>Skipped %1 as invalid: %2</source>
        <translation>%1 als ungültig übersprungen: %2</translation>
    </message>
    <message>
        <source>first in %1</source>
        <translation>zuerst in %1</translation>
    </message>
    <message>
        <source>the %1 format is not supported; convert it to plain text, DOCX, CSV, XLSX or JSON</source>
        <translation>das Format %1 wird nicht unterstützt; wandeln Sie es in reinen Text, DOCX, CSV, XLSX oder JSON um</translation>
    </message>
    <message>
        <source>is over the limit of 1 GiB for an archive in a pipe or a compressed file</source>
        <translation>überschreitet die Grenze von 1 GiB für ein Archiv in einer Pipe oder einer komprimierten Datei</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>two columns are headed “%1”</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>no column is headed “%1”; add a header row, or choose the column with %2</source>
        <translation>keine Spalte heißt „%1“; fügen Sie eine Kopfzeile hinzu, oder wählen Sie die Spalte mit %2</translation>
    </message>
    <message>
        <source>no column is headed “%1”; the headings are “%2”; choose one with %3</source>
        <translation>keine Spalte heißt „%1“; die Überschriften sind „%2“; wählen Sie eine mit %3</translation>
    </message>
    <message>
        <source>has no sheet “%1”; its sheets are “%2”</source>
        <translation>hat kein Blatt „%1“; die Blätter sind „%2“</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet with any rows</source>
        <translation>die Arbeitsmappe hat kein sichtbares Blatt mit Zeilen</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>it is hidden or has other columns; to read it, choose it with --sheet</source>
        <translation>es ist ausgeblendet oder hat andere Spalten; um es zu lesen, wählen Sie es mit --sheet</translation>
    </message>
    <message>
        <source>several sheets were read; to read only one, choose it with --sheet</source>
        <translation>mehrere Blätter wurden gelesen; um nur eines zu lesen, wählen Sie es mit --sheet</translation>
    </message>
    <message>
        <source>the table is empty</source>
        <translation>die Tabelle ist leer</translation>
    </message>
    <message>
        <source>it is above the header</source>
        <translation>sie steht über der Kopfzeile</translation>
    </message>
    <message>
        <source>columns that the first sheet lacks were not read</source>
        <translation>Spalten, die dem ersten Blatt fehlen, wurden nicht gelesen</translation>
    </message>
    <message>
        <source>no column is headed “%1”, so --column has no effect</source>
        <translation>keine Spalte heißt „%1“, daher hat --column keine Wirkung</translation>
    </message>
    <message>
        <source>the row has more cells than the header; put quote marks around cells that contain the separator</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile; setzen Sie Zellen mit dem Trennzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>the row has fewer cells than the header; put quote marks around cells that contain a line break</source>
        <translation>die Zeile hat weniger Zellen als die Kopfzeile; setzen Sie Zellen mit Zeilenumbruch in Anführungszeichen</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>sie wiederholt die Kopfzeile</translation>
    </message>
    <message>
        <source>sheet “%1”, row %2</source>
        <translation>Blatt „%1“, Zeile %2</translation>
    </message>
    <message>
        <source>line %1 (row %2)</source>
        <translation>Zeile %1 (Tabellenzeile %2)</translation>
    </message>
    <message>
        <source>the encoding “%1” is not supported</source>
        <translation>die Kodierung „%1“ wird nicht unterstützt</translation>
    </message>
    <message>
        <source>is not %1 text, or has a NUL character; name its encoding, such as windows-1252, with --encoding or in the import preview</source>
        <translation>ist kein %1-Text oder enthält ein NUL-Zeichen; geben Sie die Kodierung, etwa windows-1252, mit --encoding oder in der Importvorschau an</translation>
    </message>
    <message>
        <source>row %1 has more than %2 columns</source>
        <translation>Zeile %1 hat mehr als %2 Spalten</translation>
    </message>
    <message>
        <source>a cell refers to text that the workbook lacks</source>
        <translation>eine Zelle verweist auf Text, der in der Arbeitsmappe fehlt</translation>
    </message>
    <message>
        <source>has more than the limit of %1 sheets</source>
        <translation>überschreitet die Grenze von %1 Blättern</translation>
    </message>
    <message>
        <source>a sheet holds at most %L1 rows; write CSV instead</source>
        <translation>ein Blatt fasst höchstens %L1 Zeilen; schreiben Sie stattdessen CSV</translation>
    </message>
    <message>
        <source>a cell holds at most %L1 characters; write CSV instead</source>
        <translation>eine Zelle fasst höchstens %L1 Zeichen; schreiben Sie stattdessen CSV</translation>
    </message>
    <message>
        <source>is damaged: it has no member %1</source>
        <translation>ist beschädigt: Der Eintrag %1 fehlt</translation>
    </message>
    <message>
        <source>Office files have no document type declaration</source>
        <translation>Office-Dateien haben keine Dokumenttypdeklaration</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>ist tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>is not a zip file, or is damaged or cut off (%1)</source>
        <translation>ist keine ZIP-Datei oder ist beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>has more than the limit of %1 members</source>
        <translation>hat mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>the list of members is damaged</source>
        <translation>die Liste der Einträge ist beschädigt</translation>
    </message>
    <message>
        <source>%1: the path leads outside the archive</source>
        <translation>%1: der Pfad führt aus dem Archiv hinaus</translation>
    </message>
    <message>
        <source>claims to unpack to %1 bytes, which is beyond the limit</source>
        <translation>soll entpackt %1 Bytes groß sein, was über der Grenze liegt</translation>
    </message>
    <message>
        <source>is damaged: its size is not the one declared</source>
        <translation>ist beschädigt: Die Größe ist nicht die angegebene</translation>
    </message>
    <message>
        <source>is damaged (%1)</source>
        <translation>ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>The default, where training is no evidence</source>
        <translation>Die Vorgabe, wo das Training nichts aussagt</translation>
    </message>
    <message>
        <source>This model’s combined linker was fitted with other kinds of evidence. To leave these out, start from a model that has none.</source>
        <translation>Der Linker „combined“ dieses Modells wurde mit anderen Arten von Hinweisen angepasst. Um diese wegzulassen, beginnen Sie mit einem Modell ohne ihn.</translation>
    </message>
    <message>
        <source>The nearby words</source>
        <translation>Die Nachbarwörter</translation>
    </message>
    <message>
        <source>What the whole note is about</source>
        <translation>Das Thema der ganzen Notiz</translation>
    </message>
    <message>
        <source>How the words match a name</source>
        <translation>Wie die Wörter zu einem Namen passen</translation>
    </message>
    <message>
        <source>An abbreviation defined in the note</source>
        <translation>Eine in der Notiz erklärte Abkürzung</translation>
    </message>
    <message>
        <source>How often such words are a real mention</source>
        <translation>Wie oft solche Wörter eine echte Nennung sind</translation>
    </message>
    <message>
        <source>How common this meaning is</source>
        <translation>Wie häufig diese Bedeutung ist</translation>
    </message>
    <message>
        <source>The encoder’s reading of the context</source>
        <translation>Wie der Encoder den Kontext liest</translation>
    </message>
    <message>
        <source>Only some of these kinds of evidence can be left out: %1.</source>
        <translation>Nur einige dieser Arten von Belegen können ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>How the words differ from the name</source>
        <translation>Wie die Wörter vom Namen abweichen</translation>
    </message>
    <message>
        <source>How often such wording was annotated</source>
        <translation>Wie oft ein solcher Wortlaut annotiert wurde</translation>
    </message>
    <message>
        <source>the linker uses evidence that this Catscope lacks; please upgrade</source>
        <translation>der Linker nutzt Belege, die dieses Catscope nicht kennt; bitte aktualisieren Sie</translation>
    </message>
    <message>
        <source>a list with “%1” twice</source>
        <translation>eine Liste, die „%1“ zweimal enthält</translation>
    </message>
    <message>
        <source>distinct feature groups</source>
        <translation>verschiedene Merkmalsgruppen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>at least one feature group</source>
        <translation>mindestens eine Merkmalsgruppe</translation>
    </message>
    <message>
        <source>Where every meaning starts</source>
        <translation>Startwert jeder Bedeutung</translation>
    </message>
    <message>
        <source>Combined: all the evidence</source>
        <translation>Kombiniert: alle Belege</translation>
    </message>
    <message>
        <source>the model is of the type “%1”; one of the type bert or distilbert is needed</source>
        <translation>das Modell ist vom Typ „%1“; nötig ist eines vom Typ bert oder distilbert</translation>
    </message>
    <message>
        <source>only “%1” is supported</source>
        <translation>nur „%1“ wird unterstützt</translation>
    </message>
    <message>
        <source>the model is a decoder; an encoder is needed</source>
        <translation>das Modell ist ein Decoder; nötig ist ein Encoder</translation>
    </message>
    <message>
        <source>must be a whole number from %L1 to %L2</source>
        <translation>muss eine ganze Zahl von %L1 bis %L2 sein</translation>
    </message>
    <message>
        <source>the width is not a multiple of the number of attention heads</source>
        <translation>die Breite ist kein Vielfaches der Zahl der Attention-Köpfe</translation>
    </message>
    <message>
        <source>must lie between 0 and 1</source>
        <translation>muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the model has more than 400 million parameters, which is the limit</source>
        <translation>das Modell hat mehr als die erlaubten 400 Millionen Parameter</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>has more pieces than %1 allows for</source>
        <translation>hat mehr Wortteile, als %1 vorsieht</translation>
    </message>
    <message>
        <source>names a tokenizer other than BERT’s own</source>
        <translation>nennt einen anderen Tokenizer als den von BERT</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>ist kein Ordner</translation>
    </message>
    <message>
        <source>has no %1. A BERT model’s folder holds %2, %3 and %4.</source>
        <translation>enthält keine Datei %1. Der Ordner eines BERT-Modells enthält %2, %3 und %4.</translation>
    </message>
    <message>
        <source>is not a checkpoint of Catscope’s</source>
        <translation>ist kein Zwischenstand von Catscope</translation>
    </message>
    <message>
        <source>tensor “%1” of shape %2 is not part of the network</source>
        <translation>der Tensor „%1“ der Form %2 gehört nicht zum Netz</translation>
    </message>
    <message>
        <source>Similarity to its nearest name</source>
        <translation>Ähnlichkeit zum ähnlichsten Namen</translation>
    </message>
    <message>
        <source>Added by a nearer training example</source>
        <translation>Zuschlag durch ein ähnlicheres Trainingsbeispiel</translation>
    </message>
    <message>
        <source>this pack has no encoder</source>
        <translation>dieses Paket hat keinen Encoder</translation>
    </message>
    <message>
        <source>The model has no encoder yet, so a folder with a BERT model is needed to start from.</source>
        <translation>Das Modell hat noch keinen Encoder, daher ist als Basis ein Ordner mit einem BERT-Modell nötig.</translation>
    </message>
    <message>
        <source>The model’s encoder</source>
        <translation>Der Encoder des Modells</translation>
    </message>
    <message>
        <source>Training has diverged. Try a lower learning rate.</source>
        <translation>Das Training ist divergiert. Versuchen Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
        <source>There is nothing to train the encoder on: the notes have no decisions, and no names of four letters or more that can mean only one concept.</source>
        <translation>Es gibt nichts, womit der Encoder trainiert werden könnte: Die Notizen haben keine Entscheidungen und keine Namen ab vier Buchstaben, die nur ein Konzept bedeuten können.</translation>
    </message>
    <message>
        <source>Collecting mentions…</source>
        <translation>Nennungen werden gesammelt…</translation>
    </message>
    <message>
        <source>Encoding examples and names…</source>
        <translation>Beispiele und Namen werden codiert…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Tuning on %1, with the GPU</source>
        <translation>Abstimmung auf %1, mit der GPU</translation>
    </message>
    <message>
        <source>Tuning on %1</source>
        <translation>Abstimmung auf %1</translation>
    </message>
    <message>
        <source>%1, resumed after step %L2</source>
        <translation>%1, fortgesetzt nach Schritt %L2</translation>
    </message>
    <message>
        <source>%1 of %2 in %3</source>
        <translation>%1 für %2 in %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln Nennung</numerusform>
            <numerusform>%Ln Nennungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, without %Ln more note(s) past the limit</source>
        <translation>
            <numerusform>%1, ohne %Ln weitere Notiz über der Grenze</numerusform>
            <numerusform>%1, ohne %Ln weitere Notizen über der Grenze</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoder: a tuned BERT model</source>
        <translation>Encoder: abgestimmtes BERT</translation>
    </message>
    <message>
        <source>was saved by a newer Catscope; please upgrade</source>
        <translation>wurde von einem neueren Catscope gespeichert; bitte aktualisieren Sie</translation>
    </message>
    <message>
        <source>Type sequence</source>
        <translation>Typfolge</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2 both reach the highest score allowed, so the one listed first in the model was taken.</source>
        <translation>%1 und %2 erreichen beide den höchsten erlaubten Score, daher wurde das im Modell zuerst aufgeführte Konzept gewählt.</translation>
    </message>
    <message>
        <source>%1 and %2 fit equally well here, so the one listed first in the model was taken.</source>
        <translation>%1 und %2 passen hier gleich gut, daher wurde das im Modell zuerst aufgeführte Konzept gewählt.</translation>
    </message>
    <message>
        <source>%2 fits the nearby words better, but this is the main name of %1.</source>
        <translation>%2 passt besser zu den Nachbarwörtern, aber dies ist der Hauptname von %1.</translation>
    </message>
    <message>
        <source>%2 fits the nearby words better, but the model has seen %1 more often.</source>
        <translation>%2 passt besser zu den Nachbarwörtern, aber das Modell hat %1 öfter gesehen.</translation>
    </message>
    <message>
        <source>The type decided: the nearby words suit %1, which put %2 ahead of %3.</source>
        <translation>Der Typ hat entschieden: Die Nachbarwörter passen zu %1, daher liegt %2 vor %3.</translation>
    </message>
    <message>
        <source>%1 is the only meaning that the model has been trained on, and the nearby words fit it well enough.</source>
        <translation>%1 ist die einzige Bedeutung, mit der das Modell trainiert wurde, und die Nachbarwörter passen gut genug dazu.</translation>
    </message>
    <message>
        <source>The nearby words fit %1 better than %2.</source>
        <translation>Die Nachbarwörter passen besser zu %1 als zu %2.</translation>
    </message>
    <message>
        <source>Nearby words such as %3 fit %1 better than %2.</source>
        <translation>Nachbarwörter wie %3 passen besser zu %1 als zu %2.</translation>
    </message>
    <message>
        <source>%1 matched as its lemma “%2” (tag %3).</source>
        <translation>%1 wurde über das Lemma „%2“ erkannt (Tag %3).</translation>
    </message>
    <message>
        <source>%1 matched with its spelling corrected to “%2”.</source>
        <translation>%1 wurde nach Korrektur der Schreibweise zu „%2“ erkannt.</translation>
    </message>
    <message>
        <source>%1 is a form of “%2”</source>
        <translation>%1 ist eine Form von „%2“</translation>
    </message>
    <message>
        <source>%1 has the stem of “%2”</source>
        <translation>%1 hat den Stamm von „%2“</translation>
    </message>
    <message>
        <source>%1 is read as a misspelling of “%2”</source>
        <translation>%1 wird als Schreibfehler für „%2“ gelesen</translation>
    </message>
    <message>
        <source>%1 is written with other word breaks</source>
        <translation>%1 ist mit anderen Wortgrenzen geschrieben</translation>
    </message>
    <message>
        <source>%1 replaces “%2”, as in other synonyms</source>
        <translation>%1 ersetzt „%2“, wie in anderen Synonymen</translation>
    </message>
    <message>
        <source>the words are in another order</source>
        <translation>die Wörter stehen in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>%1 is skipped</source>
        <translation>%1 wird übersprungen</translation>
    </message>
    <message>
        <source>“%1” is not in the text</source>
        <translation>„%1“ steht nicht im Text</translation>
    </message>
    <message>
        <source>%1 comes from the heading</source>
        <translation>%1 stammt aus der Überschrift</translation>
    </message>
    <message>
        <source>%1 is shared with a coordinated mention</source>
        <translation>%1 gehört auch zu einer nebengeordneten Nennung</translation>
    </message>
    <message>
        <source>the name is not an exact synonym</source>
        <translation>der Name ist kein exaktes Synonym</translation>
    </message>
    <message>
        <source>the note defines the abbreviation as %1</source>
        <translation>die Notiz definiert die Abkürzung als %1</translation>
    </message>
    <message>
        <source>It matches the name “%1”.</source>
        <translation>Es entspricht dem Namen „%1“.</translation>
    </message>
    <message>
        <source>It matches the name “%1”: %2.</source>
        <translation>Es entspricht dem Namen „%1“: %2.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>What counted most: %1.</source>
        <translation>Am meisten zählte: %1.</translation>
    </message>
    <message>
        <source>%1 is the only meaning, and is %2 likely here.</source>
        <translation>%1 ist die einzige Bedeutung und hier zu %2 wahrscheinlich.</translation>
    </message>
    <message>
        <source>%1 is %2 likely, and %3 %4.</source>
        <translation>%1 ist zu %2 wahrscheinlich, %3 zu %4.</translation>
    </message>
    <message>
        <source>%1 is the commonest of the meanings that have no type.</source>
        <translation>%1 ist die häufigste der Bedeutungen ohne Typ.</translation>
    </message>
    <message>
        <source>The likeliest order of types in this sentence has %1 here, and %2 is the commonest meaning of that type.</source>
        <translation>In der wahrscheinlichsten Typfolge dieses Satzes steht hier %1, und %2 ist die häufigste Bedeutung dieses Typs.</translation>
    </message>
    <message>
        <source>%1 has only one meaning in this model, so the words around it were not consulted.</source>
        <translation>%1 hat in diesem Modell nur eine Bedeutung, daher wurden die Nachbarwörter nicht herangezogen.</translation>
    </message>
    <message>
        <source>Read in its context, this is more like %1 than like %2.</source>
        <translation>Im Kontext gelesen ähnelt dies eher %1 als %2.</translation>
    </message>
    <message>
        <source>%1 is the only candidate, and the nearby words fit it well enough.</source>
        <translation>%1 ist der einzige Kandidat, und die Nachbarwörter passen gut genug dazu.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 is a known name, but too short: this model ignores names under %2 characters.</source>
        <translation>%1 ist ein bekannter Name, aber zu kurz: Dieses Modell ignoriert Namen unter %2 Zeichen.</translation>
    </message>
    <message>
        <source>%1 is a known name, but names under %2 characters count only as one word in capitals.</source>
        <translation>%1 ist ein bekannter Name, aber Namen unter %2 Zeichen zählen nur als einzelnes Wort in Großbuchstaben.</translation>
    </message>
    <message>
        <source>%1 is a known name only when written in capitals.</source>
        <translation>%1 ist nur in Großbuchstaben ein bekannter Name.</translation>
    </message>
    <message>
        <source>%1 is a known name, but it belongs to no concept.</source>
        <translation>%1 ist ein bekannter Name, gehört aber zu keinem Konzept.</translation>
    </message>
    <message>
        <source>%1 would be linked to %2, but the model’s filter leaves that concept out.</source>
        <translation>%1 würde mit %2 verknüpft, aber der Filter des Modells schließt dieses Konzept aus.</translation>
    </message>
    <message>
        <source>The model’s filter leaves out every meaning of %1.</source>
        <translation>Der Filter des Modells schließt jede Bedeutung von %1 aus.</translation>
    </message>
    <message>
        <source>%1 needs context to be linked, but all of its meanings are untrained.</source>
        <translation>%1 lässt sich nur über den Kontext verknüpfen, aber alle Bedeutungen sind untrainiert.</translation>
    </message>
    <message>
        <source>%1 could be %2, but is %3 likely to be no such mention.</source>
        <translation>%1 könnte %2 sein, ist aber mit einer Wahrscheinlichkeit von %3 keine solche Nennung.</translation>
    </message>
    <message>
        <source>The best fit for %1 is %2, but its score of %3 is under the threshold of %4.</source>
        <translation>Zu %1 passt %2 am besten, aber der Score von %3 liegt unter der Schwelle von %4.</translation>
    </message>
    <message>
        <source>%1 gave way to the longer link %2.</source>
        <translation>%1 musste der längeren Verknüpfung %2 weichen.</translation>
    </message>
    <message>
        <source>Select some words to learn why they are not linked.</source>
        <translation>Wählen Sie Wörter aus, um zu erfahren, warum sie nicht verknüpft sind.</translation>
    </message>
    <message>
        <source>%1 is inside the longer link %2.</source>
        <translation>%1 liegt innerhalb der längeren Verknüpfung %2.</translation>
    </message>
    <message>
        <source>%1 is a known name, but here it is part of a longer word or is split by too much punctuation.</source>
        <translation>%1 ist ein bekannter Name, hier aber Teil eines längeren Wortes oder durch zu viele Satzzeichen getrennt.</translation>
    </message>
    <message>
        <source>%1 is not a known name, only the start of longer ones.</source>
        <translation>%1 ist kein bekannter Name, nur der Anfang längerer Namen.</translation>
    </message>
    <message>
        <source>%1 is not a known name in this model.</source>
        <translation>%1 ist in diesem Modell kein bekannter Name.</translation>
    </message>
    <message>
        <source>Context: concepts only</source>
        <translation>Kontext: nur Konzepte</translation>
    </message>
    <message>
        <source>Two-step: concepts and types</source>
        <translation>Zweistufig: Konzepte und Typen</translation>
    </message>
    <message>
        <source>A person’s decision on this phrase</source>
        <translation>Die Entscheidung einer Person zu dieser Phrase</translation>
    </message>
    <message numerus="yes">
        <source>A name in this model needs at least %n letter(s) from a to z.</source>
        <translation>
            <numerusform>Ein Name in diesem Modell braucht mindestens %n Buchstaben von a bis z.</numerusform>
            <numerusform>Ein Name in diesem Modell braucht mindestens %n Buchstaben von a bis z.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model pack is needed in order to use its hierarchy.</source>
        <translation>Um die Hierarchie eines Modells zu nutzen, ist ein Modellpaket nötig.</translation>
    </message>
    <message>
        <source>this hierarchy has none of the diagnosis codes</source>
        <translation>diese Hierarchie enthält keinen der Diagnosecodes</translation>
    </message>
    <message>
        <source>this hierarchy has none of the drug codes</source>
        <translation>diese Hierarchie enthält keinen der Arzneimittelcodes</translation>
    </message>
    <message>
        <source>Diagnosis codes kept with no place in a hierarchy</source>
        <translation>Beibehaltene Diagnosecodes ohne Platz in einer Hierarchie</translation>
    </message>
    <message>
        <source>Drug codes kept with no place in a hierarchy</source>
        <translation>Beibehaltene Arzneimittelcodes ohne Platz in einer Hierarchie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln Patient</numerusform>
            <numerusform>%Ln Patienten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with several visits</source>
        <translation>
            <numerusform>%Ln mit mehreren Besuchen</numerusform>
            <numerusform>%Ln mit mehreren Besuchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s)</source>
        <translation>
            <numerusform>%Ln Besuch</numerusform>
            <numerusform>%Ln Besuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagnosis code(s)</source>
        <translation>
            <numerusform>%Ln Diagnosecode</numerusform>
            <numerusform>%Ln Diagnosecodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drug code(s)</source>
        <translation>
            <numerusform>%Ln Arzneimittelcode</numerusform>
            <numerusform>%Ln Arzneimittelcodes</numerusform>
        </translation>
    </message>
    <message>
        <source>The model knows none of these visits’ diagnosis codes.</source>
        <translation>Das Modell kennt keinen der Diagnosecodes dieser Besuche.</translation>
    </message>
    <message>
        <source>The model knows none of these visits’ drug codes.</source>
        <translation>Das Modell kennt keinen der Arzneimittelcodes dieser Besuche.</translation>
    </message>
    <message>
        <source>Diagnosis codes left out, as the model does not know them</source>
        <translation>Ausgelassene Diagnosecodes, die das Modell nicht kennt</translation>
    </message>
    <message>
        <source>Drug codes left out, as the model does not know them</source>
        <translation>Ausgelassene Arzneimittelcodes, die das Modell nicht kennt</translation>
    </message>
    <message>
        <source>a code has more than %1 characters; is this the right column?</source>
        <translation>ein Code hat mehr als %1 Zeichen; ist dies die richtige Spalte?</translation>
    </message>
    <message>
        <source>maps no code</source>
        <translation>ordnet keinen Code zu</translation>
    </message>
    <message>
        <source>it names no patient</source>
        <translation>sie nennt keinen Patienten</translation>
    </message>
    <message>
        <source>Diagnoses with no code</source>
        <translation>Diagnosen ohne Code</translation>
    </message>
    <message>
        <source>Drugs with no code</source>
        <translation>Arzneimittel ohne Code</translation>
    </message>
    <message>
        <source>Drugs started after the first day</source>
        <translation>Nach dem ersten Tag begonnene Arzneimittel</translation>
    </message>
    <message>
        <source>Diagnosis codes left out as too rare</source>
        <translation>Als zu selten ausgelassene Diagnosecodes</translation>
    </message>
    <message>
        <source>Drug codes left out as too rare</source>
        <translation>Als zu selten ausgelassene Arzneimittelcodes</translation>
    </message>
    <message>
        <source>no visit has a diagnosis</source>
        <translation>kein Besuch hat eine Diagnose</translation>
    </message>
    <message>
        <source>no visit has a drug</source>
        <translation>kein Besuch hat ein Arzneimittel</translation>
    </message>
    <message>
        <source>there are more than %L1 diagnosis codes or %L2 drug codes, which are the limits; leave out the rare ones, or map the drugs</source>
        <translation>es gibt mehr als die erlaubten %L1 Diagnosecodes oder %L2 Arzneimittelcodes; lassen Sie seltene aus oder nutzen Sie eine Zuordnung der Arzneimittelcodes</translation>
    </message>
    <message>
        <source>a visit has more than %1 codes of one kind, which is the limit</source>
        <translation>ein Besuch hat mehr als die erlaubten %1 Codes einer Art</translation>
    </message>
    <message>
        <source>%1, left out: %2</source>
        <translation>%1, ausgelassen: %2</translation>
    </message>
    <message>
        <source>Drug codes left out, as the map lacks them</source>
        <translation>Ausgelassene Arzneimittelcodes, die in der Zuordnung fehlen</translation>
    </message>
    <message>
        <source>a patient has more than %L1 visits, which is the limit</source>
        <translation>ein Patient hat mehr als die erlaubten %L1 Besuche</translation>
    </message>
    <message>
        <source>Training has diverged. Try another seed.</source>
        <translation>Das Training ist divergiert. Versuchen Sie einen anderen Seed.</translation>
    </message>
    <message>
        <source>Fitting the baselines…</source>
        <translation>Vergleichsmethoden werden angepasst…</translation>
    </message>
    <message>
        <source>%L1 of %L2 epochs done</source>
        <translation>%L1 von %L2 Epochen fertig</translation>
    </message>
    <message>
        <source>an earlier row gives a note of this name another patient, visit or date</source>
        <translation>eine frühere Zeile nennt für eine Notiz dieses Namens einen anderen Patienten, Besuch oder Tag</translation>
    </message>
    <message>
        <source>The model has no type “%1”.</source>
        <translation>Das Modell hat keinen Typ „%1“.</translation>
    </message>
    <message>
        <source>Links to concepts that the model lacks</source>
        <translation>Verknüpfungen mit Konzepten, die dem Modell fehlen</translation>
    </message>
    <message>
        <source>Negated mentions</source>
        <translation>Verneinte Nennungen</translation>
    </message>
    <message>
        <source>Hypothetical, uncertain and other people’s mentions</source>
        <translation>Hypothetische und unsichere Erwähnungen sowie solche über andere Personen</translation>
    </message>
    <message>
        <source>Notes of a locked test sample</source>
        <translation>Notizen einer gesperrten Teststichprobe</translation>
    </message>
    <message>
        <source>Notes with no patient and date</source>
        <translation>Notizen ohne Patient und Datum</translation>
    </message>
    <message>
        <source>G-BERT</source>
        <translation>G-BERT</translation>
    </message>
    <message>
        <source>G-BERT without ontology</source>
        <translation>G-BERT ohne Ontologie</translation>
    </message>
    <message>
        <source>G-BERT without pre-training</source>
        <translation>G-BERT ohne Vortraining</translation>
    </message>
    <message>
        <source>G-BERT without either</source>
        <translation>G-BERT ohne beides</translation>
    </message>
    <message>
        <source>Commonest drugs</source>
        <translation>Häufigste Arzneimittel</translation>
    </message>
    <message>
        <source>Repeat the last visit</source>
        <translation>Wie beim letzten Besuch</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>Too few patients have a drug at a second or later visit. Training, validation and test each need some.</source>
        <translation>Zu wenige Patienten haben beim zweiten oder einem späteren Besuch ein Arzneimittel. Training, Validierung und Test brauchen jeweils einige.</translation>
    </message>
    <message>
        <source>G-BERT returned a non-finite probability (%1) for sample %2; the weights have diverged.</source>
        <translation>G-BERT lieferte für das Beispiel %2 eine nicht endliche Wahrscheinlichkeit (%1); die Gewichte sind divergiert.</translation>
    </message>
    <message>
        <source>out of order after “%1”</source>
        <translation>nach „%1“ nicht sortiert</translation>
    </message>
    <message>
        <source>distinct codes in ascending order</source>
        <translation>verschiedene Codes in aufsteigender Reihenfolge</translation>
    </message>
    <message>
        <source>is not a medication model of Catscope’s</source>
        <translation>ist kein Medikationsmodell von Catscope</translation>
    </message>
    <message>
        <source>A model pack is needed to tell which of a project’s links are disorders and drugs.</source>
        <translation>Ein Modellpaket ist nötig, um zu erkennen, welche Verknüpfungen eines Projekts Erkrankungen und Arzneimittel sind.</translation>
    </message>
    <message>
        <source>The project’s notes</source>
        <translation>Die Notizen des Projekts</translation>
    </message>
    <message>
        <source>Rows whose kind is neither “diagnosis” nor “drug”</source>
        <translation>Zeilen, deren Art weder „diagnosis“ noch „drug“ ist</translation>
    </message>
    <message>
        <source>Rows with no date</source>
        <translation>Zeilen ohne Datum</translation>
    </message>
    <message>
        <source>has both %1 and %2; keep one of them</source>
        <translation>enthält sowohl %1 als auch %2; behalten Sie nur eine der Dateien</translation>
    </message>
    <message>
        <source>has MIMIC’s admissions, but no %1.csv</source>
        <translation>enthält die Aufnahmen von MIMIC, aber keine %1.csv</translation>
    </message>
    <message>
        <source>Rows of no known admission</source>
        <translation>Zeilen ohne bekannte Aufnahme</translation>
    </message>
    <message>
        <source>has neither MIMIC’s ADMISSIONS.csv nor Synthea’s conditions.csv and medications.csv</source>
        <translation>enthält weder ADMISSIONS.csv von MIMIC noch conditions.csv und medications.csv von Synthea</translation>
    </message>
    <message>
        <source>the task has %1 values; at most %2 can be trained</source>
        <translation>die Aufgabe hat %1 Werte; höchstens %2 können trainiert werden</translation>
    </message>
    <message numerus="yes">
        <source>%1 trained on %Ln label(s)</source>
        <translation>
            <numerusform>%1 mit %Ln Label trainiert</numerusform>
            <numerusform>%1 mit %Ln Labels trainiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 calibrated on %Ln label(s), with its values unchanged</source>
        <translation>
            <numerusform>%1 mit %Ln Label kalibriert, bei unveränderten Werten</numerusform>
            <numerusform>%1 mit %Ln Labels kalibriert, bei unveränderten Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>the model has no window “%1”</source>
        <translation>das Modell hat kein Fenster „%1“</translation>
    </message>
    <message>
        <source>the windows must keep their order by size</source>
        <translation>die Fenster müssen ihre Reihenfolge nach Größe behalten</translation>
    </message>
    <message>
        <source>each item must be a valid regular expression</source>
        <translation>jeder Eintrag muss ein gültiger regulärer Ausdruck sein</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>erwartet wird true oder false</translation>
    </message>
    <message>
        <source>expected an integer %1</source>
        <translation>erwartet wird eine ganze Zahl %1</translation>
    </message>
    <message>
        <source>expected a number %1</source>
        <translation>erwartet wird eine Zahl %1</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>erwartet wird eines von %1</translation>
    </message>
    <message>
        <source>expected a comma-separated list or a JSON array of strings</source>
        <translation>erwartet wird eine kommagetrennte Liste oder ein JSON-Array aus Zeichenketten</translation>
    </message>
    <message>
        <source>expected pairs such as “short: 3, long: 18”, with numbers %1</source>
        <translation>erwartet werden Paare wie „short: 3, long: 18“, mit Zahlen %1</translation>
    </message>
    <message>
        <source>“%1” is not an editable setting; expected one of %2</source>
        <translation>„%1“ ist keine änderbare Einstellung; erwartet wird eine von %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE</source>
        <translation>„%1“ hat nicht die Form SCHLÜSSEL=WERT</translation>
    </message>
    <message>
        <source>the linker “%1” is unknown; expected one of %2</source>
        <translation>der Linker „%1“ ist unbekannt; erwartet wird einer von %2</translation>
    </message>
    <message>
        <source>The model has not been trained for the %1 linker. Train it with that linker first.</source>
        <translation>Das Modell ist nicht für den Linker „%1“ trainiert. Trainieren Sie es zuerst mit diesem Linker.</translation>
    </message>
    <message>
        <source>spaCy tokenizer with MedCAT’s rules</source>
        <translation>spaCy-Tokenizer mit den Regeln von MedCAT</translation>
    </message>
    <message>
        <source>regex tokenizer</source>
        <translation>Regex-Tokenizer</translation>
    </message>
    <message>
        <source>%1 of the spaCy model %2</source>
        <translation>%1 des spaCy-Modells %2</translation>
    </message>
    <message>
        <source>spelling correction</source>
        <translation>Rechtschreibkorrektur</translation>
    </message>
    <message>
        <source>name detection</source>
        <translation>Namenserkennung</translation>
    </message>
    <message>
        <source>%1 linker</source>
        <translation>Linker „%1“</translation>
    </message>
    <message>
        <source>MetaCAT for %1</source>
        <translation>MetaCAT für %1</translation>
    </message>
    <message>
        <source>an add-on: kept when the pack is saved, but not run</source>
        <translation>ein Add-on: bleibt beim Speichern des Pakets erhalten, wird aber nicht ausgeführt</translation>
    </message>
    <message>
        <source>the model has no concept with the CUI “%1”</source>
        <translation>das Modell hat kein Konzept mit der CUI „%1“</translation>
    </message>
    <message>
        <source>A name needs at least one word.</source>
        <translation>Ein Name braucht mindestens ein Wort.</translation>
    </message>
    <message>
        <source>the model version was made from another pack</source>
        <translation>die Modellversion wurde aus einem anderen Paket erstellt</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>In %Ln Dokument werden aus %L1 Verknüpfungen %L2.</numerusform>
            <numerusform>In %Ln Dokumenten werden aus %L1 Verknüpfungen %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) differ.</source>
        <translation>
            <numerusform>%Ln Nennung weicht ab.</numerusform>
            <numerusform>%Ln Nennungen weichen ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Types changed</source>
        <translation>Typen geändert</translation>
    </message>
    <message>
        <source>Status changed</source>
        <translation>Status geändert</translation>
    </message>
    <message>
        <source>The models have the same concepts, names, vectors and settings.</source>
        <translation>Die Modelle haben dieselben Konzepte, Namen, Vektoren und Einstellungen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept change(s)</source>
        <translation>
            <numerusform>%Ln Konzeptänderung</numerusform>
            <numerusform>%Ln Konzeptänderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type change(s)</source>
        <translation>
            <numerusform>%Ln Typänderung</numerusform>
            <numerusform>%Ln Typänderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) added</source>
        <translation>
            <numerusform>%Ln Name hinzugefügt</numerusform>
            <numerusform>%Ln Namen hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) removed</source>
        <translation>
            <numerusform>%Ln Name entfernt</numerusform>
            <numerusform>%Ln Namen entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln status(es) changed</source>
        <translation>
            <numerusform>%Ln Status geändert</numerusform>
            <numerusform>%Ln Status geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vector(s) changed</source>
        <translation>
            <numerusform>%Ln Vektor geändert</numerusform>
            <numerusform>%Ln Vektoren geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln setting(s) changed</source>
        <translation>
            <numerusform>%Ln Einstellung geändert</numerusform>
            <numerusform>%Ln Einstellungen geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln annotated document(s), F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.</source>
        <translation>
            <numerusform>In %Ln annotierten Dokument ändert sich F1 von %1 auf %2: %L3 Textstellen behoben, %L4 verschlechtert.</numerusform>
            <numerusform>In %Ln annotierten Dokumenten ändert sich F1 von %1 auf %2: %L3 Textstellen behoben, %L4 verschlechtert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoder and the medication model need it; all else works without it. Install the package catscope-neural, or build Catscope with libtorch.</source>
        <translation>Der Encoder und das Medikationsmodell brauchen es; alles andere funktioniert auch ohne. Installieren Sie das Paket catscope-neural, oder bauen Sie Catscope mit libtorch.</translation>
    </message>
    <message>
        <source>Catscope’s neural module is not installed. %1</source>
        <translation>Das neuronale Modul von Catscope ist nicht installiert. %1</translation>
    </message>
    <message>
        <source>Catscope’s neural module cannot be loaded (%1). %2</source>
        <translation>Das neuronale Modul von Catscope kann nicht geladen werden (%1). %2</translation>
    </message>
    <message>
        <source>this neural module belongs to Catscope %1. %2</source>
        <translation>dieses neuronale Modul gehört zu Catscope %1. %2</translation>
    </message>
    <message>
        <source>Not checked: fewer than five of the annotated documents, or of their patients, are new to the model. Annotate more, or optimize a version that was not trained on them.</source>
        <translation>Nicht geprüft: Weniger als fünf der annotierten Dokumente oder ihrer Patienten sind für das Modell neu. Annotieren Sie mehr, oder optimieren Sie eine Version, die nicht mit ihnen trainiert wurde.</translation>
    </message>
    <message>
        <source>Checked on held-out documents.</source>
        <translation>An zurückgehaltenen Dokumenten geprüft.</translation>
    </message>
    <message>
        <source>There is no decision to optimize on. Review some notes, or choose an annotation file.</source>
        <translation>Es gibt keine Entscheidung zum Optimieren. Prüfen Sie einige Notizen, oder wählen Sie eine Annotationsdatei.</translation>
    </message>
    <message>
        <source>Optimized for MedCAT on %L1 annotated and %L2 unlabelled documents</source>
        <translation>Für MedCAT optimiert, mit %L1 annotierten und %L2 nicht annotierten Dokumenten</translation>
    </message>
    <message>
        <source>joins pieces that the vocabulary lacks</source>
        <translation>verbindet Wortteile, die im Vokabular fehlen</translation>
    </message>
    <message>
        <source>is more than %1 folders deep</source>
        <translation>ist mehr als %1 Ordner tief</translation>
    </message>
    <message>
        <source>is missing from the pack</source>
        <translation>fehlt im Paket</translation>
    </message>
    <message>
        <source>the setting “%1” has a value that cannot be used</source>
        <translation>die Einstellung „%1“ hat einen unbrauchbaren Wert</translation>
    </message>
    <message>
        <source>needs the tokenizer “%1”, which Catscope cannot run</source>
        <translation>braucht den Tokenizer „%1“, den Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>needs its components run in the order %1, which Catscope cannot do</source>
        <translation>verlangt, dass seine Komponenten in der Reihenfolge %1 laufen, was Catscope nicht kann</translation>
    </message>
    <message>
        <source>needs the %1 component “%2”, which Catscope cannot run</source>
        <translation>braucht die %1-Komponente „%2“, die Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>holds a saved component that Catscope cannot run</source>
        <translation>enthält eine gespeicherte Komponente, die Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>needs the spaCy 3 model “%1”, which the pack does not hold</source>
        <translation>braucht das spaCy-3-Modell „%1“, das nicht im Paket enthalten ist</translation>
    </message>
    <message>
        <source>has word vectors of another size than the concepts’, so they cannot be compared</source>
        <translation>hat Wortvektoren anderer Größe als die der Konzepte, daher sind sie nicht vergleichbar</translation>
    </message>
    <message>
        <source>was written by a newer Catscope; please upgrade</source>
        <translation>wurde von einem neueren Catscope geschrieben; bitte aktualisieren Sie</translation>
    </message>
    <message>
        <source>is over the limit of %1 GiB</source>
        <translation>überschreitet die Grenze von %1 GiB</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>is a link to a file outside the pack; copy the file in</source>
        <translation>ist ein Verweis auf eine Datei außerhalb des Pakets; kopieren Sie die Datei hinein</translation>
    </message>
    <message>
        <source>was saved by the serialiser “%1”, which Catscope cannot read</source>
        <translation>wurde mit dem Serialisierer „%1“ gespeichert, den Catscope nicht lesen kann</translation>
    </message>
    <message>
        <source>is not the folder of a spaCy 3 model: it has no config.cfg</source>
        <translation>ist nicht der Ordner eines spaCy-3-Modells: config.cfg fehlt</translation>
    </message>
    <message>
        <source>a loose concept database needs its vocabulary beside it, as vocab.dat</source>
        <translation>eine einzelne Konzeptdatenbank braucht ihr Vokabular daneben, als vocab.dat</translation>
    </message>
    <message>
        <source>is not a MedCAT model pack: it has neither a cdb folder nor cdb.dat</source>
        <translation>ist kein MedCAT-Modellpaket: Es hat weder einen Ordner cdb noch cdb.dat</translation>
    </message>
    <message>
        <source>the saved pack could not be read back</source>
        <translation>das gespeicherte Paket ließ sich nicht wieder einlesen</translation>
    </message>
    <message>
        <source>the saved pack did not read back as the same model, so nothing was replaced</source>
        <translation>das gespeicherte Paket ergab beim Einlesen nicht dasselbe Modell, daher wurde nichts ersetzt</translation>
    </message>
    <message>
        <source>has changed since it was opened; put the original back to save these changes</source>
        <translation>wurde seit dem Öffnen verändert; stellen Sie das Original wieder her, um diese Änderungen zu speichern</translation>
    </message>
    <message>
        <source>Only Catscope runs the %1 linker. MedCAT loads this pack and runs its own %2 linker.</source>
        <translation>Der Linker „%1“ läuft nur in Catscope. MedCAT lädt dieses Paket und nutzt seinen eigenen Linker „%2“.</translation>
    </message>
    <message>
        <source>the name of a pack must end in .zip, or MedCAT will not load it</source>
        <translation>der Name eines Pakets muss auf .zip enden, sonst lädt MedCAT es nicht</translation>
    </message>
    <message>
        <source>is inside the pack that is being saved; choose another folder</source>
        <translation>liegt in dem Paket, das gespeichert wird; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>has a rule on “%1” that Catscope cannot run</source>
        <translation>hat eine Regel zu „%1“, die Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>has a rule for a token outside its pattern</source>
        <translation>hat eine Regel für ein Token außerhalb ihres Musters</translation>
    </message>
    <message>
        <source>uses the architecture “%1”, which Catscope cannot run</source>
        <translation>nutzt die Architektur „%1“, die Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>runs a tagger without the tok2vec that it needs</source>
        <translation>führt einen Tagger ohne das nötige tok2vec aus</translation>
    </message>
    <message>
        <source>lists other labels than the tagger has</source>
        <translation>nennt andere Labels, als der Tagger hat</translation>
    </message>
    <message>
        <source>has a kind of word vectors that Catscope cannot run</source>
        <translation>hat eine Art von Wortvektoren, die Catscope nicht nutzen kann</translation>
    </message>
    <message>
        <source>uses the lemmatizer “%1”, which Catscope cannot run</source>
        <translation>nutzt den Lemmatisierer „%1“, den Catscope nicht ausführen kann</translation>
    </message>
    <message>
        <source>the number of “%1” layers is %2, expected %3</source>
        <translation>die Zahl der „%1“-Schichten ist %2, erwartet: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>uses the token feature “%1”, which Catscope cannot run</source>
        <translation>nutzt das Tokenmerkmal „%1“, das Catscope nicht unterstützt</translation>
    </message>
    <message>
        <source>window_size is %1, expected 1 to %2</source>
        <translation>window_size ist %1, erwartet: 1 bis %2</translation>
    </message>
    <message>
        <source>is not a table of 32-bit numbers</source>
        <translation>ist keine Tabelle mit 32-Bit-Zahlen</translation>
    </message>
    <message>
        <source>holds an array that is cut off</source>
        <translation>enthält ein abgeschnittenes Array</translation>
    </message>
    <message>
        <source>the vector of “%1” has %2 numbers; the limit is 1 to %3</source>
        <translation>der Vektor von „%1“ hat %2 Zahlen; erlaubt sind 1 bis %3</translation>
    </message>
    <message>
        <source>the vector of “%1” has %2 numbers where the others have %3</source>
        <translation>der Vektor von „%1“ hat %2 Zahlen, die anderen haben %3</translation>
    </message>
    <message>
        <source>is not a concept database: it has no %1</source>
        <translation>ist keine Konzeptdatenbank: %1 fehlt</translation>
    </message>
    <message>
        <source>has more than the limit of %1 types</source>
        <translation>hat mehr als die erlaubten %1 Typen</translation>
    </message>
    <message>
        <source>maps to more than the limit of 100 ontologies</source>
        <translation>hat Zuordnungen zu mehr als den erlaubten 100 Ontologien</translation>
    </message>
    <message>
        <source>is not a vocabulary: it has no words</source>
        <translation>ist kein Vokabular: Es hat keine Wörter</translation>
    </message>
    <message>
        <source>MedCAT will not read %1: it loads the older model in the directory %2 instead.</source>
        <translation>MedCAT wird %1 nicht lesen: Es lädt stattdessen das ältere Modell im Verzeichnis %2.</translation>
    </message>
    <message>
        <source>cannot be renamed to %1; rename or delete it before MedCAT loads the pack</source>
        <translation>kann nicht in %1 umbenannt werden; benennen Sie es um oder löschen Sie es, bevor MedCAT das Paket lädt</translation>
    </message>
    <message>
        <source>cannot be saved: a v2 pack holds only one component “%1”</source>
        <translation>kann nicht gespeichert werden: Ein v2-Paket enthält nur eine Komponente „%1“</translation>
    </message>
    <message>
        <source>“%1” has a text that is not in this project, and was left out.</source>
        <translation>„%1“ hat einen Text, der nicht in diesem Projekt ist, und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” repeats an earlier document of the file, and was left out.</source>
        <translation>„%1“ wiederholt ein früheres Dokument der Datei und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>holds no decisions</source>
        <translation>enthält keine Entscheidungen</translation>
    </message>
    <message>
        <source>holds no decisions on any note of this project</source>
        <translation>enthält keine Entscheidungen zu einer Notiz dieses Projekts</translation>
    </message>
    <message>
        <source>Imported the annotations of %1 for comparison</source>
        <translation>Annotationen von %1 zum Vergleich importiert</translation>
    </message>
    <message>
        <source>The project already has this work of %1.</source>
        <translation>Das Projekt enthält diese Arbeit von %1 bereits.</translation>
    </message>
    <message>
        <source>Changed the annotator to %1</source>
        <translation>Annotator zu %1 geändert</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Annotator %1</translation>
    </message>
    <message>
        <source>cannot be created, so the project has no backups</source>
        <translation>kann nicht angelegt werden, daher hat das Projekt keine Sicherungen</translation>
    </message>
    <message>
        <source>SQLite’s integrity check failed</source>
        <translation>die Integritätsprüfung von SQLite ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>“%1” is neither a CUI nor a concept name in the model.</source>
        <translation>„%1“ ist im Modell weder eine CUI noch ein Konzeptname.</translation>
    </message>
    <message>
        <source>“%1” names several concepts; enter one of these CUIs: %2.</source>
        <translation>„%1“ bezeichnet mehrere Konzepte; geben Sie eine dieser CUIs ein: %2.</translation>
    </message>
    <message>
        <source>Open a model pack first, so that the concepts of the filter can be checked.</source>
        <translation>Öffnen Sie zuerst ein Modellpaket, damit die Konzepte des Filters geprüft werden können.</translation>
    </message>
    <message>
        <source>Without a project, notes are held in memory, up to 1 GiB. Start a project, then add these notes to it.</source>
        <translation>Ohne Projekt liegen Notizen im Arbeitsspeicher, bis zu 1 GiB. Legen Sie ein Projekt an und fügen Sie diese Notizen dann hinzu.</translation>
    </message>
    <message>
        <source>is being used by another program; close that and try again</source>
        <translation>wird von einem anderen Programm verwendet; schließen Sie es und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>cannot be written: the file or its folder is read-only, or has been moved</source>
        <translation>kann nicht geschrieben werden: Die Datei oder ihr Ordner ist schreibgeschützt oder wurde verschoben</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or not reachable. This last step was not saved; all before it is safe</source>
        <translation>kann nicht geschrieben werden: Der Datenträger ist voll oder nicht erreichbar. Dieser letzte Schritt wurde nicht gespeichert; alles davor ist sicher</translation>
    </message>
    <message>
        <source>its header is invalid, or it is not a Catscope project</source>
        <translation>der Dateikopf ist ungültig, oder es ist kein Catscope-Projekt</translation>
    </message>
    <message>
        <source>is damaged (%1). Open it in the Catscope window to restore a backup or to recover the readable rows</source>
        <translation>ist beschädigt (%1). Öffnen Sie es im Catscope-Fenster, um eine Sicherung oder die lesbaren Zeilen wiederherzustellen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz hinzugefügt</numerusform>
            <numerusform>%Ln Notizen hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>…and %L1 more duplicates.</source>
        <translation>…und %L1 weitere Duplikate.</translation>
    </message>
    <message>
        <source>“%1” is there already, and was skipped.</source>
        <translation>„%1“ ist schon vorhanden und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Two notes are called “%1”; both were kept.</source>
        <translation>Zwei Notizen heißen „%1“; beide wurden behalten.</translation>
    </message>
    <message>
        <source>“%1” has the same text as “%2”; both were kept.</source>
        <translation>„%1“ hat denselben Text wie „%2“; beide wurden behalten.</translation>
    </message>
    <message>
        <source>Removed notes</source>
        <translation>Notizen entfernt</translation>
    </message>
    <message>
        <source>the undo log names an unknown table</source>
        <translation>das Rückgängig-Protokoll nennt eine unbekannte Tabelle</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>This span has been adjudicated; change the adjudicated decision instead.</source>
        <translation>Über diese Textstelle wurde abschließend entschieden; ändern Sie stattdessen diese Entscheidung.</translation>
    </message>
    <message>
        <source>This decision belongs to another annotator.</source>
        <translation>Diese Entscheidung gehört einem anderen Annotator.</translation>
    </message>
    <message>
        <source>a document’s text is missing or does not match its hash</source>
        <translation>der Text eines Dokuments fehlt oder passt nicht zu seinem Hash</translation>
    </message>
    <message>
        <source>Rejected the phrase “%1”</source>
        <translation>Phrase „%1“ abgelehnt</translation>
    </message>
    <message>
        <source>Accepted the phrase “%1” → %2</source>
        <translation>Phrase „%1“ → %2 angenommen</translation>
    </message>
    <message>
        <source>Relinked the phrase “%1” → %2</source>
        <translation>Phrase „%1“ → %2 neu verknüpft</translation>
    </message>
    <message>
        <source>its purpose is to validate a pack, so it has no review by phrase</source>
        <translation>sein Zweck ist die Validierung eines Pakets, daher gibt es keine Prüfung nach Phrasen</translation>
    </message>
    <message>
        <source>its review is blind, so it has no review by phrase</source>
        <translation>seine Prüfung ist blind, daher gibt es keine Prüfung nach Phrasen</translation>
    </message>
    <message>
        <source>A phrase must have 1 to %1 characters.</source>
        <translation>Eine Phrase muss 1 bis %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Cleared the decision on the phrase “%1”</source>
        <translation>Entscheidung zur Phrase „%1“ aufgehoben</translation>
    </message>
    <message>
        <source>Copied from a decision on another mention of this phrase.</source>
        <translation>Von einer Entscheidung zu einer anderen Nennung dieser Phrase übernommen.</translation>
    </message>
    <message>
        <source>From a phrase decision that has since been changed.</source>
        <translation>Aus einer Phrasenentscheidung, die inzwischen geändert wurde.</translation>
    </message>
    <message>
        <source>Follows from the answer about “%1” in %2.</source>
        <translation>Folgt aus der Antwort zu „%1“ in %2.</translation>
    </message>
    <message>
        <source>Follows from the decision on the phrase “%1”.</source>
        <translation>Folgt aus der Entscheidung zur Phrase „%1“.</translation>
    </message>
    <message>
        <source>a row of the table “%1” is missing or misplaced</source>
        <translation>eine Zeile der Tabelle „%1“ fehlt oder steht an falscher Stelle</translation>
    </message>
    <message>
        <source>already has another annotator called “%1”</source>
        <translation>hat schon einen anderen Annotator namens „%1“</translation>
    </message>
    <message>
        <source>a document’s text is missing</source>
        <translation>der Text eines Dokuments fehlt</translation>
    </message>
    <message>
        <source>a span lies outside its document</source>
        <translation>eine Textstelle liegt außerhalb ihres Dokuments</translation>
    </message>
    <message>
        <source>%1 (suggestions are an approximation)</source>
        <translation>%1 (Vorschläge sind eine Näherung)</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln document(s) of a locked sample, so that no model is trained on them.</source>
        <translation>
            <numerusform>%Ln Dokument einer gesperrten Stichprobe ausgelassen, damit kein Modell damit trainiert wird.</numerusform>
            <numerusform>%Ln Dokumente einer gesperrten Stichprobe ausgelassen, damit kein Modell damit trainiert wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>is already open in another Catscope, on %1. Close it there first. If that computer has crashed, delete %2</source>
        <translation>ist schon in einem anderen Catscope geöffnet, auf %1. Schließen Sie es zuerst dort. Falls jener Computer abgestürzt ist, löschen Sie %2</translation>
    </message>
    <message>
        <source>cannot be opened for review: its folder is read-only or full. Copy the project to another folder</source>
        <translation>kann nicht zum Prüfen geöffnet werden: Der Ordner ist schreibgeschützt oder voll. Kopieren Sie das Projekt in einen anderen Ordner</translation>
    </message>
    <message>
        <source>already exists, and may hold someone’s decisions; choose another name</source>
        <translation>ist schon vorhanden und enthält vielleicht Entscheidungen von jemandem; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>kann nicht gelesen werden; prüfen Sie die Berechtigungen</translation>
    </message>
    <message>
        <source>is read-only, so no decision could be saved. Make it writable, or work on a copy</source>
        <translation>ist schreibgeschützt, daher ließe sich keine Entscheidung speichern. Heben Sie den Schreibschutz auf oder arbeiten Sie mit einer Kopie</translation>
    </message>
    <message>
        <source>Set the combined linker</source>
        <translation>Linker „combined“ eingestellt</translation>
    </message>
    <message>
        <source>Set the purpose: improve annotations</source>
        <translation>Zweck festgelegt: Annotationen verbessern</translation>
    </message>
    <message>
        <source>Set the purpose: validate a pack</source>
        <translation>Zweck festgelegt: ein Paket validieren</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” → %3 in %Ln more place(s)</source>
        <translation>
            <numerusform>%1: „%2“ → %3 an %Ln weiteren Stelle</numerusform>
            <numerusform>%1: „%2“ → %3 an %Ln weiteren Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovered document %1</source>
        <translation>Wiederhergestelltes Dokument %1</translation>
    </message>
    <message>
        <source>Recovered the readable rows of the damaged project</source>
        <translation>Lesbare Zeilen des beschädigten Projekts wiederhergestellt</translation>
    </message>
    <message>
        <source>has no readable document; restore a backup instead</source>
        <translation>hat kein lesbares Dokument; stellen Sie stattdessen eine Sicherung wieder her</translation>
    </message>
    <message>
        <source>Documents recovered: %L1. Decisions recovered: %L2.</source>
        <translation>Wiederhergestellte Dokumente: %L1. Wiederhergestellte Entscheidungen: %L2.</translation>
    </message>
    <message>
        <source>Documents lost: %L1. Decisions lost: %L2.</source>
        <translation>Verlorene Dokumente: %L1. Verlorene Entscheidungen: %L2.</translation>
    </message>
    <message>
        <source>Documents that are no longer finished, because they may have lost a decision: %L1.</source>
        <translation>Dokumente, die nicht mehr abgeschlossen sind, weil ihnen eine Entscheidung fehlen könnte: %L1.</translation>
    </message>
    <message>
        <source>Documents that have lost their name, patient id and date: %L1.</source>
        <translation>Dokumente, die Namen, Patienten-ID und Datum verloren haben: %L1.</translation>
    </message>
    <message>
        <source>The settings are lost: open the model pack and set the filter and tasks again.</source>
        <translation>Die Einstellungen sind verloren: Öffnen Sie das Modellpaket und legen Sie Filter und Aufgaben neu fest.</translation>
    </message>
    <message>
        <source>The current model version is lost, so the project uses its pack unchanged.</source>
        <translation>Die aktuelle Modellversion ist verloren, daher verwendet das Projekt sein Paket unverändert.</translation>
    </message>
    <message>
        <source>Earlier actions can no longer be undone.</source>
        <translation>Frühere Aktionen können nicht mehr rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>Pinned a regression case</source>
        <translation>Regressionsfall angeheftet</translation>
    </message>
    <message>
        <source>Unpinned a regression case</source>
        <translation>Regressionsfall gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln remaining link(s)</source>
        <translation>
            <numerusform>%1: %Ln übrige Verknüpfung</numerusform>
            <numerusform>%1: %Ln übrige Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Added: %1 → %2</source>
        <translation>Hinzugefügt: %1 → %2</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>Aufgehoben: %1</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Kommentar zu %1</translation>
    </message>
    <message>
        <source>Finished the note</source>
        <translation>Notiz als fertig markiert</translation>
    </message>
    <message>
        <source>Reopened the note</source>
        <translation>Notiz wieder geöffnet</translation>
    </message>
    <message>
        <source>Edges: %1 → %2</source>
        <translation>Grenzen: %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Relation: %1 %2 %3</source>
        <translation>Relation: %1 %2 %3</translation>
    </message>
    <message>
        <source>Removed a relation</source>
        <translation>Relation entfernt</translation>
    </message>
    <message>
        <source>a row of the table “%1” does not match its checksum</source>
        <translation>eine Zeile der Tabelle „%1“ passt nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
        <source>Unlocked the test set “%1”</source>
        <translation>Testmenge „%1“ entsperrt</translation>
    </message>
    <message numerus="yes">
        <source>Locked %Ln note(s) as the test set “%1”</source>
        <translation>
            <numerusform>%Ln Notiz als Testmenge „%1“ gesperrt</numerusform>
            <numerusform>%Ln Notizen als Testmenge „%1“ gesperrt</numerusform>
        </translation>
    </message>
    <message>
        <source>its schema differs from that of a project</source>
        <translation>das Schema weicht von dem eines Projekts ab</translation>
    </message>
    <message>
        <source>a document’s suggestions do not match their checksum</source>
        <translation>die Vorschläge eines Dokuments passen nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
        <source>lacks the model version %1</source>
        <translation>enthält die Modellversion %1 nicht</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln Paar</numerusform>
            <numerusform>%Ln Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranked by association alone, which tells neither cause nor direction. Training takes %L1 confirmed and %L1 rejected pairs; there are %L2 and %L3.</source>
        <translation>Nur nach Assoziation geordnet, die weder Ursache noch Richtung verrät. Das Training braucht %L1 bestätigte und %L1 abgelehnte Paare; vorhanden sind %L2 und %L3.</translation>
    </message>
    <message>
        <source>Trained on %L1 related and %L2 unrelated pairs.</source>
        <translation>Trainiert mit %L1 Paaren mit und %L2 ohne Relation.</translation>
    </message>
    <message>
        <source>F1 on a held-out fifth: %1, n = %L2. Accepted from %L3.</source>
        <translation>F1 bei einem zurückgehaltenen Fünftel: %1, n = %L2. Angenommen ab %L3.</translation>
    </message>
    <message>
        <source>That is too few to check, so the probabilities are rough.</source>
        <translation>Das sind zu wenige zum Testen, daher sind die Wahrscheinlichkeiten grob.</translation>
    </message>
    <message>
        <source>No pair is labelled for “%1”, so its probabilities are guesses and it is listed last.</source>
        <translation>Für „%1“ ist kein Paar gelabelt, daher sind die Wahrscheinlichkeiten geraten und diese Art steht zuletzt.</translation>
    </message>
    <message numerus="yes">
        <source>Bootstrapping labelled %Ln more pair(s).</source>
        <translation>
            <numerusform>Bootstrapping hat %Ln weiteres Paar gelabelt.</numerusform>
            <numerusform>Bootstrapping hat %Ln weitere Paare gelabelt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln negated mention(s).</source>
        <translation>
            <numerusform>Ausgelassen: %Ln verneinte Nennung.</numerusform>
            <numerusform>Ausgelassen: %Ln verneinte Nennungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer types, a smaller window or fewer notes.</source>
        <translation>Wählen Sie weniger Typen, ein kleineres Fenster oder weniger Notizen.</translation>
    </message>
    <message>
        <source>There are more than %L1 pairs of concepts.</source>
        <translation>Es gibt mehr als %L1 Paare von Konzepten.</translation>
    </message>
    <message>
        <source>Concepts stand together more than %L1 times.</source>
        <translation>Konzepte stehen mehr als %L1 Mal zusammen.</translation>
    </message>
    <message>
        <source>from 1 to %1 kinds of relation can be sought at once</source>
        <translation>es können 1 bis %1 Arten von Relationen auf einmal gesucht werden</translation>
    </message>
    <message>
        <source>each kind of relation needs a name</source>
        <translation>jede Art von Relation braucht einen Namen</translation>
    </message>
    <message>
        <source>the window must be from 1 to %1 sentences</source>
        <translation>das Fenster muss 1 bis %1 Sätze umfassen</translation>
    </message>
    <message>
        <source>Unverified suggestion from text</source>
        <translation>Unbestätigter Vorschlag aus Text</translation>
    </message>
    <message>
        <source>relations can be sought in at most %L1 words at once</source>
        <translation>Relationen können in höchstens %L1 Wörtern auf einmal gesucht werden</translation>
    </message>
    <message>
        <source>the notes to score state no relation of these names or labels</source>
        <translation>die zu bewertenden Notizen nennen keine Relation mit diesen Namen oder Labels</translation>
    </message>
    <message>
        <source>there are too few labels to train a model that could be scored</source>
        <translation>es gibt zu wenige Labels, um ein bewertbares Modell zu trainieren</translation>
    </message>
    <message>
        <source>holds no relation of the names that are sought; give the label that it uses, such as CID</source>
        <translation>enthält keine Relation mit den gesuchten Namen; geben Sie das dort verwendete Label an, etwa CID</translation>
    </message>
    <message>
        <source>Changed which relations are sought</source>
        <translation>Gesuchte Relationen geändert</translation>
    </message>
    <message>
        <source>Cleared the verdict on: %1</source>
        <translation>Entscheidung aufgehoben: %1</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>Bestätigt: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>The document of this question is locked, or is no longer in the queue.</source>
        <translation>Das Dokument dieser Frage ist gesperrt oder nicht mehr in der Warteschlange.</translation>
    </message>
    <message>
        <source>The answer has no value for the task %1.</source>
        <translation>Die Antwort hat keinen Wert für die Aufgabe %1.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 annotations.</source>
        <translation>Eine Antwort darf höchstens %1 Annotationen haben.</translation>
    </message>
    <message>
        <source>The annotation %1:%2 has no CUI, or does not overlap the question’s span %3:%4.</source>
        <translation>Die Annotation %1:%2 hat keine CUI oder überlappt nicht die Textstelle %3:%4 der Frage.</translation>
    </message>
    <message>
        <source>Answer about “%1”</source>
        <translation>Antwort zu „%1“</translation>
    </message>
    <message>
        <source>does not have one row for each feature</source>
        <translation>hat nicht genau eine Zeile je Merkmal</translation>
    </message>
    <message>
        <source>Undefined abbreviation</source>
        <translation>Undefinierte Abkürzung</translation>
    </message>
    <message>
        <source>Abbreviation of a near name</source>
        <translation>Abkürzung eines ähnlichen Namens</translation>
    </message>
    <message>
        <source>Below the threshold</source>
        <translation>Unter der Schwelle</translation>
    </message>
    <message>
        <source>Outside the concept filter</source>
        <translation>Außerhalb des Konzeptfilters</translation>
    </message>
    <message>
        <source>Near a known name</source>
        <translation>Ähnlich einem bekannten Namen</translation>
    </message>
    <message>
        <source>holds text that is not valid UTF-8</source>
        <translation>enthält Text, der kein gültiges UTF-8 ist</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>is damaged or cut off: it is not valid MessagePack</source>
        <translation>ist beschädigt oder abgeschnitten: kein gültiges MessagePack</translation>
    </message>
    <message>
        <source>holds another kind of value where a vector should be</source>
        <translation>enthält eine andere Art von Wert, wo ein Vektor stehen sollte</translation>
    </message>
    <message>
        <source>holds an array of the unknown type “%1”</source>
        <translation>enthält ein Array des unbekannten Typs „%1“</translation>
    </message>
    <message>
        <source>holds another kind of value where %1 should be</source>
        <translation>enthält eine andere Art von Wert, wo %1 stehen sollte</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>eine Bytefolge</translation>
    </message>
    <message>
        <source>a longer list</source>
        <translation>eine längere Liste</translation>
    </message>
    <message>
        <source>a dictionary</source>
        <translation>ein Dictionary</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>pickle traversal exceeded the work limit (%1 &gt; %2): too many references to shared objects</source>
        <translation>das Durchlaufen des Pickles überschritt die Arbeitsgrenze (%1 &gt; %2): zu viele Verweise auf gemeinsame Objekte</translation>
    </message>
    <message>
        <source>holds more than 4 billion values</source>
        <translation>enthält mehr als 4 Milliarden Werte</translation>
    </message>
    <message>
        <source>holds a list of more than 2 billion items</source>
        <translation>enthält eine Liste mit mehr als 2 Milliarden Einträgen</translation>
    </message>
    <message>
        <source>holds nothing where a dictionary should be</source>
        <translation>enthält nichts, wo ein Dictionary stehen sollte</translation>
    </message>
    <message>
        <source>is damaged or cut off at byte %1: %2</source>
        <translation>ist bei Byte %1 beschädigt oder abgeschnitten: %2</translation>
    </message>
    <message>
        <source>one value is over the limit of 4 GiB</source>
        <translation>ein Wert überschreitet die Grenze von 4 GiB</translation>
    </message>
    <message>
        <source>text is not valid UTF-8</source>
        <translation>Text ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>an instruction lacks its operands</source>
        <translation>einer Anweisung fehlen die Operanden</translation>
    </message>
    <message>
        <source>items are added to something that cannot hold them</source>
        <translation>Einträge werden zu etwas hinzugefügt, das sie nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>attributes are set on something that is not an object</source>
        <translation>Attribute werden an etwas gesetzt, das kein Objekt ist</translation>
    </message>
    <message>
        <source>a reference is out of order</source>
        <translation>ein Verweis steht außer der Reihe</translation>
    </message>
    <message>
        <source>a reference leads nowhere</source>
        <translation>ein Verweis führt ins Leere</translation>
    </message>
    <message>
        <source>unknown instruction 0x%1</source>
        <translation>unbekannte Anweisung 0x%1</translation>
    </message>
    <message>
        <source>holds a number that is not finite</source>
        <translation>enthält eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>its numbers are of the type “%1”; F32, F16 or BF16 is needed</source>
        <translation>die Zahlen sind vom Typ „%1“; nötig ist F32, F16 oder BF16</translation>
    </message>
    <message>
        <source>lies outside the file, which may have been cut short</source>
        <translation>liegt außerhalb der Datei, die vielleicht abgeschnitten ist</translation>
    </message>
    <message>
        <source>has %1 bytes, expected %2 for shape %3</source>
        <translation>hat %1 Bytes, erwartet: %2 für die Form %3</translation>
    </message>
    <message>
        <source>is not in the safetensors format; it may be cut short, or only a pointer of Git LFS</source>
        <translation>ist nicht im safetensors-Format; die Datei ist vielleicht abgeschnitten oder nur ein Verweis von Git LFS</translation>
    </message>
    <message>
        <source>is larger than %1 GB, which is the limit</source>
        <translation>ist größer als die erlaubten %1 GB</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>tensor “%1” has shape %2, expected %3</source>
        <translation>der Tensor „%1“ hat die Form %2, erwartet: %3</translation>
    </message>
    <message>
        <source>tensor “%1” of shape %2 has %3 values, expected %4</source>
        <translation>der Tensor „%1“ der Form %2 hat %3 Werte, erwartet: %4</translation>
    </message>
    <message>
        <source>tensor “%1” is missing, expected shape %2</source>
        <translation>der Tensor „%1“ fehlt, erwartete Form: %2</translation>
    </message>
    <message>
        <source>shape %1 is not a contiguous layout within a storage of %2 values</source>
        <translation>die Form %1 ist keine zusammenhängende Anordnung in einem Speicher von %2 Werten</translation>
    </message>
    <message>
        <source>shape %1 at offset %2 exceeds the storage of %3 values</source>
        <translation>die Form %1 ab Offset %2 überschreitet den Speicher von %3 Werten</translation>
    </message>
    <message>
        <source>holds another kind of value where weights should be</source>
        <translation>enthält eine andere Art von Wert, wo Gewichte stehen sollten</translation>
    </message>
    <message>
        <source>the state dict has more than the limit of %1 tensors</source>
        <translation>das State-Dict überschreitet die Grenze von %1 Tensoren</translation>
    </message>
    <message>
        <source>tensor “%1”</source>
        <translation>Tensor „%1“</translation>
    </message>
    <message>
        <source>has %L1 bytes; the limit for converted weights is 4 GiB</source>
        <translation>hat %L1 Bytes; die Grenze für umgewandelte Gewichte ist 4 GiB</translation>
    </message>
    <message>
        <source>holds no annotations; a trainer export, PubTator or brat is needed</source>
        <translation>enthält keine Annotationen; nötig ist ein Trainer-Export, PubTator oder brat</translation>
    </message>
    <message>
        <source>holds no valid annotation. The first error is: %1</source>
        <translation>enthält keine gültige Annotation. Der erste Fehler: %1</translation>
    </message>
    <message>
        <source>There are no notes to train on. Add some under Annotate.</source>
        <translation>Es gibt keine Notizen für das Training. Fügen Sie unter „Annotieren“ welche hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Not scored: %Ln document(s) that either model was trained on.</source>
        <translation>
            <numerusform>Nicht bewertet: %Ln Dokument, mit dem eines der Modelle trainiert wurde.</numerusform>
            <numerusform>Nicht bewertet: %Ln Dokumente, mit denen eines der Modelle trainiert wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pinned case(s), the second model passes %L1 and breaks %L2.</source>
        <translation>
            <numerusform>Von %Ln angehefteten Fall besteht das zweite Modell %L1 und verschlechtert %L2.</numerusform>
            <numerusform>Von %Ln angehefteten Fällen besteht das zweite Modell %L1 und verschlechtert %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on all %Ln annotated document(s), so none is left to score it on.</source>
        <translation>
            <numerusform>Das Modell wurde mit dem %Ln annotierten Dokument trainiert, daher bleibt keines zum Bewerten.</numerusform>
            <numerusform>Das Modell wurde mit allen %Ln annotierten Dokumenten trainiert, daher bleibt keines zum Bewerten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>Trainiert: %1</translation>
    </message>
    <message>
        <source>Trained for the %1 linker on %2</source>
        <translation>Für den Linker „%1“ trainiert: %2</translation>
    </message>
    <message>
        <source>the threshold refitted from %L1 to %L2</source>
        <translation>die Schwelle von %L1 auf %L2 neu angepasst</translation>
    </message>
    <message>
        <source>the annotations have no confirmed meta-annotation value to train on</source>
        <translation>die Annotationen haben keinen bestätigten Meta-Annotationswert zum Trainieren</translation>
    </message>
    <message>
        <source>No meta-annotation value was new</source>
        <translation>Kein Meta-Annotationswert war neu</translation>
    </message>
    <message>
        <source>is also an input; choose another name for the output</source>
        <translation>ist auch eine Eingabe; wählen Sie für die Ausgabe einen anderen Namen</translation>
    </message>
    <message>
        <source>is inside the input %1; choose another directory for the output</source>
        <translation>liegt innerhalb der Eingabe %1; wählen Sie ein anderes Verzeichnis für die Ausgabe</translation>
    </message>
    <message>
        <source>is a project, which no output may replace; choose another name for the output</source>
        <translation>ist ein Projekt, das keine Ausgabe ersetzen darf; wählen Sie einen anderen Namen für die Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>Applied %Ln phrase decision(s)</source>
        <translation>
            <numerusform>%Ln Phrasenentscheidung angewendet</numerusform>
            <numerusform>%Ln Phrasenentscheidungen angewendet</numerusform>
        </translation>
    </message>
    <message>
        <source>No type has vectors, so there is no mix to fit. Derive them under Types first.</source>
        <translation>Kein Typ hat Vektoren, daher gibt es keine Mischung anzupassen. Leiten Sie sie zuerst unter „Typen“ ab.</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Wählen Sie zuerst eine Datei.</translation>
    </message>
    <message>
        <source>The project has no decisions yet. Review some links under Annotate first.</source>
        <translation>Das Projekt hat noch keine Entscheidungen. Prüfen Sie zuerst unter „Annotieren“ einige Verknüpfungen.</translation>
    </message>
    <message>
        <source>The model has no type with the id %1.</source>
        <translation>Das Modell hat keinen Typ mit der ID %1.</translation>
    </message>
    <message numerus="yes">
        <source>Took the type %1 from %Ln concept(s)</source>
        <translation>
            <numerusform>Typ %1 von %Ln Konzept entfernt</numerusform>
            <numerusform>Typ %1 von %Ln Konzepten entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave the type %1 to %Ln concept(s)</source>
        <translation>
            <numerusform>Typ %1 an %Ln Konzept vergeben</numerusform>
            <numerusform>Typ %1 an %Ln Konzepte vergeben</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a type with the id %1.</source>
        <translation>Es gibt schon einen Typ mit der ID %1.</translation>
    </message>
    <message>
        <source>Added the type %1</source>
        <translation>Typ %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Renamed the type %1</source>
        <translation>Typ %1 umbenannt</translation>
    </message>
    <message>
        <source>Merged the type %1 into %2</source>
        <translation>Typ %1 mit %2 vereint</translation>
    </message>
    <message>
        <source>Deleted the type %1</source>
        <translation>Typ %1 gelöscht</translation>
    </message>
    <message>
        <source>The model has no concept with the id %1.</source>
        <translation>Das Modell hat kein Konzept mit der ID %1.</translation>
    </message>
    <message>
        <source>the model has no concept at or below “%1”</source>
        <translation>das Modell hat kein Konzept bei oder unter „%1“</translation>
    </message>
    <message numerus="yes">
        <source>Assigned types to %Ln concept(s) from a file</source>
        <translation>
            <numerusform>%Ln Konzept Typen aus einer Datei zugewiesen</numerusform>
            <numerusform>%Ln Konzepten Typen aus einer Datei zugewiesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Derived vectors for %Ln type(s)</source>
        <translation>
            <numerusform>Vektoren für %Ln Typ abgeleitet</numerusform>
            <numerusform>Vektoren für %Ln Typen abgeleitet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not reviewed this span, so there is no answer to adopt.</source>
        <translation>%1 hat diese Textstelle nicht geprüft, daher gibt es keine Antwort zu übernehmen.</translation>
    </message>
    <message>
        <source>Adjudicated “%1” with the answer of %2</source>
        <translation>„%1“ mit der Antwort von %2 abschließend entschieden</translation>
    </message>
    <message>
        <source>has the decisions of only one annotator; agreement needs at least two</source>
        <translation>enthält nur Entscheidungen eines Annotators; die Übereinstimmung braucht mindestens zwei</translation>
    </message>
    <message>
        <source>no span was reviewed by two annotators in documents with the same text</source>
        <translation>keine Textstelle wurde von zwei Annotatoren in Dokumenten mit demselben Text geprüft</translation>
    </message>
    <message>
        <source>Narrower concept</source>
        <translation>Engeres Konzept</translation>
    </message>
    <message>
        <source>Broader concept</source>
        <translation>Weiteres Konzept</translation>
    </message>
    <message>
        <source>Same parent</source>
        <translation>Gleiches Oberkonzept</translation>
    </message>
    <message>
        <source>Similar name</source>
        <translation>Ähnlicher Name</translation>
    </message>
    <message>
        <source>Often in the same notes</source>
        <translation>Oft in denselben Notizen</translation>
    </message>
    <message>
        <source>concept set “%1”</source>
        <translation>Konzeptmenge „%1“</translation>
    </message>
    <message>
        <source>“%1” is not a CUI of the model</source>
        <translation>„%1“ ist keine CUI des Modells</translation>
    </message>
    <message>
        <source>selects no concept of the model</source>
        <translation>wählt kein Konzept des Modells aus</translation>
    </message>
    <message>
        <source>lists no concept of the model</source>
        <translation>enthält kein Konzept des Modells</translation>
    </message>
    <message>
        <source>“%1” is below “%2”, which this set excludes. Tick that first, then untick its other branches.</source>
        <translation>„%1“ liegt unter „%2“, das diese Menge ausschließt. Haken Sie dieses zuerst an, und entfernen Sie dann die Haken seiner anderen Zweige.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>a patient’s answer has an unknown value</source>
        <translation>die Antwort zu einem Patienten hat einen unbekannten Wert</translation>
    </message>
    <message>
        <source>%1 of patient %2: %3</source>
        <translation>%1 bei Patient %2: %3</translation>
    </message>
    <message>
        <source>Adjudicated %1 of patient %2: %3</source>
        <translation>%1 bei Patient %2 abschließend entschieden: %3</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Partly reviewed</source>
        <translation>Teilweise geprüft</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>verneint</translation>
    </message>
    <message>
        <source>about someone else</source>
        <translation>betrifft eine andere Person</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>hypothetisch</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>historical</source>
        <translation>anamnestisch</translation>
    </message>
    <message>
        <source>affirmed</source>
        <translation>bejaht</translation>
    </message>
    <message>
        <source>Answered No to the remaining questions for patient %1</source>
        <translation>Übrige Fragen zu Patient %1 mit Nein beantwortet</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Markiert: %1</translation>
    </message>
    <message>
        <source>Not flagged</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>The interval width must be from 0.01 to 1, and the expected accuracy from 0 to 1.</source>
        <translation>Die Intervallbreite muss zwischen 0,01 und 1 liegen, die erwartete Genauigkeit zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>The sample needs a name.</source>
        <translation>Die Stichprobe braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no patient to draw: the project is empty, or the model was trained on them all.</source>
        <translation>Es kann kein Patient gezogen werden: Das Projekt ist leer, oder das Modell wurde mit allen trainiert.</translation>
    </message>
    <message numerus="yes">
        <source>Drew the sample “%1” of %Ln patient(s)</source>
        <translation>
            <numerusform>Stichprobe „%1“ mit %Ln Patient gezogen</numerusform>
            <numerusform>Stichprobe „%1“ mit %Ln Patienten gezogen</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the sample “%1”</source>
        <translation>Stichprobe „%1“ entfernt</translation>
    </message>
    <message>
        <source>The study has no concept set yet.</source>
        <translation>Die Studie hat noch keine Konzeptmenge.</translation>
    </message>
    <message>
        <source>The study needs the project’s model pack, so that every note is linked by one version.</source>
        <translation>Die Studie braucht das Modellpaket des Projekts, damit jede Notiz von derselben Version verknüpft wird.</translation>
    </message>
    <message>
        <source>Open a model pack first, so that the concepts of the sets can be found.</source>
        <translation>Öffnen Sie zuerst ein Modellpaket, damit die Konzepte der Mengen gefunden werden.</translation>
    </message>
    <message numerus="yes">
        <source>A patient is positive with at least %Ln affirmed, certain, non-hypothetical mention(s) about the patient.</source>
        <translation>
            <numerusform>Ein Patient ist positiv bei mindestens %Ln bejahten, sicheren, nicht hypothetischen Nennung, die ihn selbst betrifft.</numerusform>
            <numerusform>Ein Patient ist positiv bei mindestens %Ln bejahten, sicheren, nicht hypothetischen Nennungen, die ihn selbst betreffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Historical mentions count.</source>
        <translation>Anamnestische Nennungen zählen.</translation>
    </message>
    <message>
        <source>Historical mentions do not count.</source>
        <translation>Anamnestische Nennungen zählen nicht.</translation>
    </message>
    <message>
        <source>Notes before %1 do not count.</source>
        <translation>Notizen vor dem %1 zählen nicht.</translation>
    </message>
    <message>
        <source>Notes after %1 do not count.</source>
        <translation>Notizen nach dem %1 zählen nicht.</translation>
    </message>
    <message>
        <source>Notes without a date do not count.</source>
        <translation>Notizen ohne Datum zählen nicht.</translation>
    </message>
    <message>
        <source>A study can have at most %1 concept sets.</source>
        <translation>Eine Studie darf höchstens %1 Konzeptmengen haben.</translation>
    </message>
    <message>
        <source>Every concept set needs a name.</source>
        <translation>Jede Konzeptmenge braucht einen Namen.</translation>
    </message>
    <message>
        <source>The patient table would have two columns called “%1”; rename the concept set.</source>
        <translation>Die Patiententabelle hätte zwei Spalten namens „%1“; benennen Sie die Konzeptmenge um.</translation>
    </message>
    <message>
        <source>The minimum number of mentions must be at least 1.</source>
        <translation>Die Mindestzahl der Nennungen muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The first date of the rule is after its last date.</source>
        <translation>Das Anfangsdatum der Regel liegt nach ihrem Enddatum.</translation>
    </message>
    <message>
        <source>Changed the study</source>
        <translation>Studie geändert</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>Patients: %L1. Documents: %L2, of which %L3 have no date.</source>
        <translation>Patienten: %L1. Dokumente: %L2, davon %L3 ohne Datum.</translation>
    </message>
    <message>
        <source>Documents without a patient id, each counted as one patient: %L1.</source>
        <translation>Dokumente ohne Patienten-ID, jedes als ein Patient gezählt: %L1.</translation>
    </message>
    <message>
        <source>Concept set</source>
        <translation>Konzeptmenge</translation>
    </message>
    <message>
        <source>Positive patients</source>
        <translation>Positive Patienten</translation>
    </message>
    <message>
        <source>Flagged by the model</source>
        <translation>Vom Modell markiert</translation>
    </message>
    <message>
        <source>Awaiting adjudication</source>
        <translation>Schlichtung offen</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Linker</source>
        <translation>Linker</translation>
    </message>
    <message>
        <source>Parts of the pack could not be run, so the links are an approximation.</source>
        <translation>Teile des Pakets konnten nicht ausgeführt werden, daher sind die Verknüpfungen eine Näherung.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>A reviewer’s decision overrides the model, and a patient-level answer overrides the rule.</source>
        <translation>Die Entscheidung eines Prüfers geht dem Modell vor, und eine Antwort auf Patientenebene der Regel.</translation>
    </message>
    <message>
        <source>Concept sets</source>
        <translation>Konzeptmengen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Eingeschlossen</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>With descendants</source>
        <translation>Mit Unterkonzepten</translation>
    </message>
    <message>
        <source>All concepts (%L1): %2</source>
        <translation>Alle Konzepte (%L1): %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patient: %1</translation>
    </message>
    <message>
        <source>Spans and concepts</source>
        <translation>Textstellen und Konzepte</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Agreement before adjudication</source>
        <translation>Übereinstimmung vor der Schlichtung</translation>
    </message>
    <message>
        <source>Nothing has been reviewed by two annotators.</source>
        <translation>Nichts wurde von zwei Annotatoren geprüft.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Observed agreement</source>
        <translation>Beobachtete Übereinstimmung</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>Value (95% interval)</source>
        <translation>Wert (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Spans adjudicated: %L1. Spans awaiting adjudication: %L2.</source>
        <translation>Geschlichtete Textstellen: %L1. Noch offen: %L2.</translation>
    </message>
    <message>
        <source>Validation on the sample “%1”</source>
        <translation>Validierung an der Stichprobe „%1“</translation>
    </message>
    <message>
        <source>Drawn by patient on %1, with seed %2 and model version %3.</source>
        <translation>Nach Patienten gezogen am %1, mit Startwert %2 und Modellversion %3.</translation>
    </message>
    <message>
        <source>It is locked against training.</source>
        <translation>Sie ist für das Training gesperrt.</translation>
    </message>
    <message>
        <source>It is not locked.</source>
        <translation>Sie ist nicht gesperrt.</translation>
    </message>
    <message>
        <source>Patients left out because the model was trained on them: %L1 before the draw, and %L2 after it.</source>
        <translation>Ausgelassene Patienten, mit denen das Modell trainiert wurde: %L1 vor der Ziehung und %L2 danach.</translation>
    </message>
    <message>
        <source>Stratum</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>The scores are those of the model and the rule without any decision. They are weighted for the strata, with 95% intervals that allow for clustering by patient. The counts are not weighted.</source>
        <translation>Die Werte sind die des Modells und der Regel ohne jede Entscheidung. Sie sind nach Schichten gewichtet, mit 95-%-Intervallen, die die Gruppierung nach Patienten berücksichtigen. Die Anzahlen sind ungewichtet.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Patients reviewed</source>
        <translation>Geprüfte Patienten</translation>
    </message>
    <message>
        <source>TP / FP / FN / TN</source>
        <translation>RP / FP / FN / RN</translation>
    </message>
    <message>
        <source>not attainable</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>The scores need a reviewed patient in every stratum.</source>
        <translation>Die Werte brauchen in jeder Schicht einen geprüften Patienten.</translation>
    </message>
    <message>
        <source>Further patients to review for patient-level intervals at most %L1 wide: %2.</source>
        <translation>Weitere zu prüfende Patienten für Intervalle auf Patientenebene mit höchstens %L1 Breite: %2.</translation>
    </message>
    <message numerus="yes">
        <source>There are no scores by document or mention, because %Ln patient(s) answered Yes have finished notes in which no mention is linked.</source>
        <translation>
            <numerusform>Es gibt keine Werte je Dokument oder Nennung, weil %Ln mit Ja beantworteter Patient abgeschlossene Notizen ohne verknüpfte Nennung hat.</numerusform>
            <numerusform>Es gibt keine Werte je Dokument oder Nennung, weil %Ln mit Ja beantwortete Patienten abgeschlossene Notizen ohne verknüpfte Nennung haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Patients left out as unclear: %L1. Patients scored by the majority of annotators, without adjudication: %L2.</source>
        <translation>Als unklar ausgelassene Patienten: %L1. Nach der Mehrheit der Annotatoren bewertete Patienten, ohne Schlichtung: %L2.</translation>
    </message>
    <message>
        <source>Written by Catscope %1 on %2.</source>
        <translation>Erstellt von Catscope %1 am %2.</translation>
    </message>
    <message>
        <source>These results have not been validated on a sample.</source>
        <translation>Diese Ergebnisse wurden nicht an einer Stichprobe validiert.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Studienbericht</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Mention</source>
        <translation>Nennung</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>PPV</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>NPV</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Merged the work file of %1</source>
        <translation>Arbeitsdatei von %1 zusammengeführt</translation>
    </message>
    <message>
        <source>was written for %1, but also has decisions of %2. Import it as annotators’ work instead, which keeps both</source>
        <translation>wurde für %1 geschrieben, enthält aber auch Entscheidungen von %2. Importieren Sie sie stattdessen als Arbeit von Annotatoren; so bleiben beide erhalten</translation>
    </message>
    <message>
        <source>is a work file of another project: “%1” is not in this one</source>
        <translation>ist eine Arbeitsdatei eines anderen Projekts: „%1“ ist nicht in diesem</translation>
    </message>
    <message>
        <source>The project has another version of the review of “%1” by %2.</source>
        <translation>Das Projekt hat eine andere Fassung der Prüfung von „%1“ durch %2.</translation>
    </message>
    <message>
        <source>The project has another version of the answers for patient %1 by %2.</source>
        <translation>Das Projekt hat eine andere Fassung der Antworten zu Patient %1 von %2.</translation>
    </message>
    <message>
        <source>is a project, but not a work file</source>
        <translation>ist ein Projekt, aber keine Arbeitsdatei</translation>
    </message>
    <message>
        <source>cannot be merged into a work file; open the study’s project first</source>
        <translation>kann nicht mit einer Arbeitsdatei zusammengeführt werden; öffnen Sie zuerst das Projekt der Studie</translation>
    </message>
    <message>
        <source>A note of the sample has been removed from the project.</source>
        <translation>Eine Notiz der Stichprobe wurde aus dem Projekt entfernt.</translation>
    </message>
    <message>
        <source>Every annotator needs a name of their own.</source>
        <translation>Jeder Annotator braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>Nennen Sie mindestens einen Annotator.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln work file(s)</source>
        <translation>
            <numerusform>%Ln Arbeitsdatei geschrieben</numerusform>
            <numerusform>%Ln Arbeitsdateien geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>the reference sets are %1; choose one with --map-refset %2=ID</source>
        <translation>die Reference Sets sind %1; wählen Sie eines mit --map-refset %2=ID</translation>
    </message>
    <message>
        <source>maps no concept of this model to a code</source>
        <translation>ordnet keinem Konzept dieses Modells einen Code zu</translation>
    </message>
    <message>
        <source>“%1” cannot name a code map; expected a word such as icd10 or opcs4 that is not a field of MedCAT’s entities</source>
        <translation>„%1“ kann keine Code-Zuordnung benennen; erwartet wird ein Wort wie icd10 oder opcs4, das kein Feld von MedCATs Entitäten ist</translation>
    </message>
    <message>
        <source>it is not in the model</source>
        <translation>es ist nicht im Modell</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>expected an id, or an object with “cui”</source>
        <translation>erwartet wird eine ID oder ein Objekt mit „cui“</translation>
    </message>
    <message>
        <source>it has a parent but no id</source>
        <translation>sie hat ein übergeordnetes Konzept, aber keine ID</translation>
    </message>
    <message>
        <source>links no concept of this model</source>
        <translation>verbindet kein Konzept dieses Modells</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln is-a link(s)</source>
        <translation>
            <numerusform>%Ln Ist-ein-Beziehung hinzugefügt</numerusform>
            <numerusform>%Ln Ist-ein-Beziehungen hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>a spreadsheet seems to have reformatted the id as a number or a date; format the column as text</source>
        <translation>eine Tabellenkalkulation hat die ID offenbar als Zahl oder Datum umformatiert; formatieren Sie die Spalte als Text</translation>
    </message>
    <message>
        <source>the cell holds a spreadsheet’s error value instead of an id</source>
        <translation>die Zelle enthält statt einer ID den Fehlerwert einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Putting the model together</source>
        <translation>Modell wird zusammengesetzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln Typ</numerusform>
            <numerusform>%Ln Typen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln is-a link(s)</source>
        <translation>
            <numerusform>%Ln Ist-ein-Beziehung</numerusform>
            <numerusform>%Ln Ist-ein-Beziehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No word vectors, so only names with one meaning can be linked</source>
        <translation>Keine Wortvektoren, daher lassen sich nur Namen mit einer einzigen Bedeutung verknüpfen</translation>
    </message>
    <message>
        <source>%L1 word vectors of %L2 dimensions</source>
        <translation>%L1 Wortvektoren mit %L2 Dimensionen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln inexact synonym(s), which only the combined linker uses</source>
        <translation>
            <numerusform>%Ln ungenaues Synonym, das nur der Linker „combined“ verwendet</numerusform>
            <numerusform>%Ln ungenaue Synonyme, die nur der Linker „combined“ verwendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Built: %1</source>
        <translation>Erstellt: %1</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>cannot replace the model’s own word vectors, on which its training rests</source>
        <translation>kann die Wortvektoren des Modells nicht ersetzen, auf denen sein Training beruht</translation>
    </message>
    <message>
        <source>No concept of the model is among those to keep.</source>
        <translation>Kein Konzept des Modells gehört zu denen, die behalten werden sollen.</translation>
    </message>
    <message>
        <source>Cutting the model down</source>
        <translation>Modell wird verkleinert</translation>
    </message>
    <message>
        <source>no concept has a name that can be used</source>
        <translation>kein Konzept hat einen brauchbaren Namen</translation>
    </message>
    <message>
        <source>Reading the code map %1</source>
        <translation>Code-Zuordnung %1 wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%1 codes for %Ln concept(s)</source>
        <translation>
            <numerusform>%1-Codes für %Ln Konzept</numerusform>
            <numerusform>%1-Codes für %Ln Konzepte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading concepts</source>
        <translation>Konzepte werden gelesen</translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>Wortvektoren werden gelernt</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Wortvektoren werden gelesen</translation>
    </message>
    <message>
        <source>Training on the notes</source>
        <translation>Training mit den Notizen</translation>
    </message>
    <message>
        <source>holds no [Term] that has an id and a name and is not obsolete</source>
        <translation>enthält keinen [Term], der id und name hat und nicht veraltet ist</translation>
    </message>
    <message>
        <source>a quote mark is missing; the file may be cut off</source>
        <translation>ein Anführungszeichen fehlt; die Datei ist möglicherweise abgeschnitten</translation>
    </message>
    <message>
        <source>it is not a tag with a value</source>
        <translation>es ist kein Tag mit einem Wert</translation>
    </message>
    <message>
        <source>is a zip file; unpack it, and give its folder or files</source>
        <translation>ist eine ZIP-Datei; entpacken Sie sie und geben Sie den Ordner oder die Dateien an</translation>
    </message>
    <message>
        <source>is in OWL; use the ontology’s OBO edition</source>
        <translation>ist im OWL-Format; verwenden Sie die OBO-Ausgabe der Ontologie</translation>
    </message>
    <message>
        <source>A terminology cannot come from standard input; give a file.</source>
        <translation>Eine Terminologie kann nicht von der Standardeingabe kommen; geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>holds neither MRCONSO.RRF nor the sct2 files of SNOMED CT</source>
        <translation>enthält weder MRCONSO.RRF noch die sct2-Dateien von SNOMED CT</translation>
    </message>
    <message>
        <source>the number of fields is %1, expected %2; the file may be cut off or edited</source>
        <translation>die Zahl der Felder ist %1, erwartet: %2; die Datei ist möglicherweise abgeschnitten oder bearbeitet</translation>
    </message>
    <message>
        <source>the Snapshot or Full file of the same edition is read instead</source>
        <translation>stattdessen wird die Snapshot- oder Full-Datei derselben Edition gelesen</translation>
    </message>
    <message>
        <source>the part “%1” before it is missing</source>
        <translation>der vorangehende Teil „%1“ fehlt</translation>
    </message>
    <message>
        <source>is a map reference set; attach it as a code map (--map NAME=FILE)</source>
        <translation>ist ein Map Reference Set; fügen Sie es als Code-Zuordnung hinzu (--map NAME=FILE)</translation>
    </message>
    <message>
        <source>is not one of SNOMED CT’s concept, description, relationship or language files</source>
        <translation>ist keine Konzept-, Beschreibungs-, Beziehungs- oder Sprachdatei von SNOMED CT</translation>
    </message>
    <message>
        <source>expected effectiveTime as YYYYMMDD and active as 0 or 1</source>
        <translation>erwartet wird effectiveTime als JJJJMMTT und active als 0 oder 1</translation>
    </message>
    <message>
        <source>needs both sct2_Concept and sct2_Description beside it, to tell which names are active</source>
        <translation>braucht sct2_Concept und sct2_Description daneben, um die aktiven Namen zu erkennen</translation>
    </message>
    <message>
        <source>no id</source>
        <translation>keine ID</translation>
    </message>
    <message>
        <source>no name, or one such as “NA” that stands for a missing value</source>
        <translation>kein Name oder einer wie „NA“, der für einen fehlenden Wert steht</translation>
    </message>
    <message>
        <source>a name with too few letters from a to z</source>
        <translation>ein Name mit zu wenigen Buchstaben von a bis z</translation>
    </message>
    <message>
        <source>an obsolete term</source>
        <translation>ein veralteter Begriff</translation>
    </message>
    <message>
        <source>an is_a link that holds only under a condition</source>
        <translation>eine is_a-Beziehung, die nur unter einer Bedingung gilt</translation>
    </message>
    <message>
        <source>another language</source>
        <translation>eine andere Sprache</translation>
    </message>
    <message>
        <source>another source</source>
        <translation>eine andere Quelle</translation>
    </message>
    <message>
        <source>suppressed in UMLS</source>
        <translation>in UMLS unterdrückt</translation>
    </message>
    <message>
        <source>inactive, or replaced by a later row</source>
        <translation>inaktiv oder durch eine spätere Zeile ersetzt</translation>
    </message>
    <message>
        <source>a word without a vector</source>
        <translation>ein Wort ohne Vektor</translation>
    </message>
    <message>
        <source>a word that is listed twice, or again in another letter case</source>
        <translation>ein Wort, das doppelt oder erneut in anderer Groß- und Kleinschreibung aufgeführt ist</translation>
    </message>
    <message>
        <source>a word that contains spaces</source>
        <translation>ein Wort mit Leerzeichen</translation>
    </message>
    <message>
        <source>a word that is not valid UTF-8</source>
        <translation>ein Wort, das kein gültiges UTF-8 ist</translation>
    </message>
    <message>
        <source>a concept that is not in the model</source>
        <translation>ein Konzept, das nicht im Modell ist</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>kein Typ</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>kein Code</translation>
    </message>
    <message>
        <source>another reference set</source>
        <translation>ein anderes Reference Set</translation>
    </message>
    <message>
        <source>the model’s tokenizer drops a letter or a sign such as “+” from the name, so it is truncated and may merge with another name</source>
        <translation>der Tokenizer des Modells entfernt einen Buchstaben oder ein Zeichen wie „+“ aus dem Namen, sodass er gekürzt wird und mit einem anderen zusammenfallen kann</translation>
    </message>
    <message>
        <source>an id with a prefix or a number format was read as the plain id</source>
        <translation>eine ID mit Präfix oder Zahlenformat wurde als einfache ID gelesen</translation>
    </message>
    <message>
        <source>does not have the columns of MRCONSO, MRSTY, MRREL or MRDEF</source>
        <translation>hat nicht die Spalten von MRCONSO, MRSTY, MRREL oder MRDEF</translation>
    </message>
    <message>
        <source>a name is longer than the limit of %L1 bytes</source>
        <translation>ein Name ist länger als die erlaubten %L1 Bytes</translation>
    </message>
    <message>
        <source>an id starts with “%1”, which MedCAT keeps for types</source>
        <translation>eine ID beginnt mit „%1“, was MedCAT für Typen reserviert</translation>
    </message>
    <message>
        <source>assigns no type to any concept of this model</source>
        <translation>weist keinem Konzept dieses Modells einen Typ zu</translation>
    </message>
    <message>
        <source>none of its concepts is in this model; the first is “%1”</source>
        <translation>keines der Konzepte ist in diesem Modell; das erste ist „%1“</translation>
    </message>
    <message>
        <source>is a whole fastText model; use its .vec file</source>
        <translation>ist ein ganzes fastText-Modell; verwenden Sie dessen .vec-Datei</translation>
    </message>
    <message>
        <source>does not start with the numbers of words and dimensions, as word2vec’s binary files do</source>
        <translation>beginnt nicht mit der Zahl der Wörter und Dimensionen, wie es Binärdateien von word2vec tun</translation>
    </message>
    <message>
        <source>promises %L1 words but holds %L2; it may be cut off</source>
        <translation>kündigt %L1 Wörter an, enthält aber %L2; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>holds no word with a vector</source>
        <translation>enthält kein Wort mit einem Vektor</translation>
    </message>
    <message>
        <source>a vector holds something other than numbers with a decimal point</source>
        <translation>ein Vektor enthält etwas anderes als Zahlen mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>the vector has %1 numbers where %2 are expected</source>
        <translation>der Vektor hat %1 Zahlen statt der erwarteten %2</translation>
    </message>
    <message>
        <source>a vector holds a number that is not finite</source>
        <translation>ein Vektor enthält eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>there are more than the limit of %L1 words</source>
        <translation>es gibt mehr als die erlaubten %L1 Wörter</translation>
    </message>
    <message numerus="yes">
        <source>Too few notes to learn word vectors from: only %Ln word(s) stand in %1 or more of them. Add notes, or give a file of vectors.</source>
        <translation>
            <numerusform>Zu wenige Notizen, um Wortvektoren zu lernen: Nur %Ln Wort steht in mindestens %1 davon. Fügen Sie Notizen hinzu oder geben Sie eine Datei mit Vektoren an.</numerusform>
            <numerusform>Zu wenige Notizen, um Wortvektoren zu lernen: Nur %Ln Wörter stehen in mindestens %1 davon. Fügen Sie Notizen hinzu oder geben Sie eine Datei mit Vektoren an.</numerusform>
        </translation>
    </message>
    <message>
        <source>lacks the mark %1, so it is not a WordPiece vocabulary</source>
        <translation>enthält die Marke %1 nicht und ist daher kein WordPiece-Vokabular</translation>
    </message>
    <message numerus="yes">
        <source>%L1 positive and %L2 negative examples from %Ln document(s)</source>
        <translation>
            <numerusform>%L1 positive und %L2 negative Beispiele aus %Ln Dokument</numerusform>
            <numerusform>%L1 positive und %L2 negative Beispiele aus %Ln Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>the linker fitted</source>
        <translation>Linker angepasst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s) added</source>
        <translation>
            <numerusform>%Ln Konzept hinzugefügt</numerusform>
            <numerusform>%Ln Konzepte hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) unlinked</source>
        <translation>
            <numerusform>%Ln Name vom Konzept gelöst</numerusform>
            <numerusform>%Ln Namen vom Konzept gelöst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) skipped as already learned</source>
        <translation>
            <numerusform>%Ln Entscheidung als schon gelernt übersprungen</numerusform>
            <numerusform>%Ln Entscheidungen als schon gelernt übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 outside the concept filter</source>
        <translation>%L1 außerhalb des Konzeptfilters</translation>
    </message>
    <message>
        <source>%L1 without a single concept or a usable name</source>
        <translation>%L1 ohne eindeutiges Konzept oder brauchbaren Namen</translation>
    </message>
    <message>
        <source>No note has a decision yet, so there is nothing to export.</source>
        <translation>Noch hat keine Notiz eine Entscheidung, daher gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>No note outside the locked sample has a decision. To export the sample, tick its box.</source>
        <translation>Keine Notiz außerhalb der gesperrten Stichprobe hat eine Entscheidung. Um die Stichprobe zu exportieren, haken Sie ihr Kästchen an.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s) to %1.</source>
        <translation>
            <numerusform>%Ln Notiz nach %1 exportiert.</numerusform>
            <numerusform>%Ln Notizen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Synonyms: %1</source>
        <translation>Synonyme: %1</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonym</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Hauptname</translation>
    </message>
    <message>
        <source>Primary, needs context</source>
        <translation>Hauptname, nur mit Kontext</translation>
    </message>
    <message>
        <source>Needs context</source>
        <translation>Nur mit Kontext</translation>
    </message>
    <message>
        <source>It concerns Python MedCAT’s own running, and changes no link.</source>
        <translation>Betrifft nur den Betrieb von Python-MedCAT und ändert keine Verknüpfung.</translation>
    </message>
    <message>
        <source>Used when names are prepared.</source>
        <translation>Wird beim Aufbereiten der Namen verwendet.</translation>
    </message>
    <message>
        <source>Which implementation of this step MedCAT runs.</source>
        <translation>Welche Implementierung dieses Schritts MedCAT ausführt.</translation>
    </message>
    <message>
        <source>The linker. MedCAT runs context and two-step; the others need Catscope.</source>
        <translation>Der Linker. MedCAT führt context und two-step aus; die anderen brauchen Catscope.</translation>
    </message>
    <message>
        <source>The threshold of the linkers whose scores are probabilities, which need Catscope.</source>
        <translation>Die Schwelle der Linker, deren Werte Wahrscheinlichkeiten sind und die Catscope brauchen.</translation>
    </message>
    <message>
        <source>The order of MedCAT’s steps.</source>
        <translation>Die Reihenfolge der Schritte von MedCAT.</translation>
    </message>
    <message>
        <source>Further models that run on the links, such as negation.</source>
        <translation>Weitere Modelle, die auf die Verknüpfungen angewendet werden, etwa für Negation.</translation>
    </message>
    <message>
        <source>Names shorter than this are never detected.</source>
        <translation>Kürzere Namen werden nie erkannt.</translation>
    </message>
    <message>
        <source>How many skipped tokens, such as commas, may stand between two words of a name.</source>
        <translation>Wie viele übersprungene Token, etwa Kommas, zwischen zwei Wörtern eines Namens stehen dürfen.</translation>
    </message>
    <message>
        <source>A name that the model has in capitals must be in capitals in the text.</source>
        <translation>Ein Name, den das Modell in Großbuchstaben führt, muss auch im Text in Großbuchstaben stehen.</translation>
    </message>
    <message>
        <source>Names shorter than this are detected only as one word in capitals.</source>
        <translation>Kürzere Namen werden nur als einzelnes Wort in Großbuchstaben erkannt.</translation>
    </message>
    <message>
        <source>Also finds a name with its first word moved to the end.</source>
        <translation>Findet einen Namen auch, wenn sein erstes Wort am Ende steht.</translation>
    </message>
    <message>
        <source>Settings for another kind of name detector.</source>
        <translation>Einstellungen für eine andere Art der Namenserkennung.</translation>
    </message>
    <message>
        <source>The windows: how many tokens on each side of a mention make up its context.</source>
        <translation>Die Fenster: wie viele Token auf jeder Seite einer Nennung ihren Kontext bilden.</translation>
    </message>
    <message>
        <source>How much each window counts towards a similarity.</source>
        <translation>Wie stark jedes Fenster zur Ähnlichkeit beiträgt.</translation>
    </message>
    <message>
        <source>Leaves the mention’s own words out of its context.</source>
        <translation>Lässt die Wörter der Nennung selbst aus ihrem Kontext weg.</translation>
    </message>
    <message>
        <source>The least score of a link.</source>
        <translation>Der Mindest-Score einer Verknüpfung.</translation>
    </message>
    <message>
        <source>If dynamic, the threshold is multiplied by each concept’s average confidence in training.</source>
        <translation>Bei „dynamic“ wird die Schwelle mit der mittleren Konfidenz jedes Konzepts im Training multipliziert.</translation>
    </message>
    <message>
        <source>Training keeps each concept’s average confidence up to date.</source>
        <translation>Das Training hält die mittlere Konfidenz jedes Konzepts aktuell.</translation>
    </message>
    <message>
        <source>Names shorter than this must fit the context, even with one candidate.</source>
        <translation>Kürzere Namen müssen zum Kontext passen, auch bei nur einem Kandidaten.</translation>
    </message>
    <message>
        <source>An only candidate is scored by its context too, and not given 1.</source>
        <translation>Auch ein einziger Kandidat wird nach seinem Kontext bewertet und erhält nicht einfach 1.</translation>
    </message>
    <message>
        <source>A concept with fewer examples than this counts as untrained.</source>
        <translation>Ein Konzept mit weniger Beispielen gilt als untrainiert.</translation>
    </message>
    <message>
        <source>A candidate whose primary name this is has its score raised by this share.</source>
        <translation>Der Score eines Kandidaten, dessen Hauptname dies ist, steigt um diesen Anteil.</translation>
    </message>
    <message>
        <source>A candidate’s score is raised by this share for each tenfold of examples over the rarest candidate.</source>
        <translation>Der Score eines Kandidaten steigt um diesen Anteil für jede Verzehnfachung der Beispiele gegenüber dem seltensten Kandidaten.</translation>
    </message>
    <message>
        <source>Filters the candidates before one is chosen. Otherwise a filtered winner leaves no link.</source>
        <translation>Filtert die Kandidaten, bevor einer gewählt wird. Sonst ergibt ein ausgefilterter Sieger keine Verknüpfung.</translation>
    </message>
    <message>
        <source>If any are listed, only these concepts are linked.</source>
        <translation>Sind Konzepte aufgelistet, werden nur diese verknüpft.</translation>
    </message>
    <message>
        <source>These concepts are never linked.</source>
        <translation>Diese Konzepte werden nie verknüpft.</translation>
    </message>
    <message>
        <source>The type similarity at which the two-step linker weighs type and concept equally.</source>
        <translation>Die Typähnlichkeit, bei der der zweistufige Linker Typ und Konzept gleich gewichtet.</translation>
    </message>
    <message>
        <source>How fast the type’s weight rises around the midpoint.</source>
        <translation>Wie schnell das Gewicht des Typs um den Mittelpunkt steigt.</translation>
    </message>
    <message>
        <source>Types learn this much slower than concepts in self-supervised training.</source>
        <translation>Um so viel langsamer als Konzepte lernen Typen im selbstüberwachten Training.</translation>
    </message>
    <message>
        <source>The learning rate: fixed, or falling with the number of examples.</source>
        <translation>Die Lernrate: fest oder mit der Zahl der Beispiele sinkend.</translation>
    </message>
    <message>
        <source>How often a self-supervised example comes with a negative one of random words.</source>
        <translation>Wie oft zu einem selbstüberwachten Beispiel ein negatives aus Zufallswörtern kommt.</translation>
    </message>
    <message>
        <source>Leaves punctuation and numbers out of those random words.</source>
        <translation>Lässt Satzzeichen und Zahlen aus diesen Zufallswörtern weg.</translation>
    </message>
    <message>
        <source>Each example also counts against all concepts that share a name with its concept.</source>
        <translation>Jedes Beispiel zählt auch gegen alle Konzepte, die einen Namen mit seinem Konzept teilen.</translation>
    </message>
    <message>
        <source>Older MedCAT swapped a mention for a synonym in training. MedCAT 2.9 and Catscope do not.</source>
        <translation>Älteres MedCAT tauschte im Training eine Nennung gegen ein Synonym. MedCAT 2.9 und Catscope tun das nicht.</translation>
    </message>
    <message>
        <source>Older MedCAT trained less on concepts with this many examples. MedCAT 2.9 and Catscope do not.</source>
        <translation>Älteres MedCAT trainierte Konzepte mit so vielen Beispielen weniger. MedCAT 2.9 und Catscope tun das nicht.</translation>
    </message>
    <message>
        <source>Keeps links that overlap a longer one.</source>
        <translation>Behält Verknüpfungen, die sich mit einer längeren überschneiden.</translation>
    </message>
    <message>
        <source>Joins the words of a name in the model.</source>
        <translation>Verbindet im Modell die Wörter eines Namens.</translation>
    </message>
    <message>
        <source>Terminating a name takes it from all of its concepts.</source>
        <translation>Das Sperren eines Namens entfernt ihn von all seinen Konzepten.</translation>
    </message>
    <message>
        <source>The code systems, such as ICD-10, whose codes are added to each link.</source>
        <translation>Die Codesysteme, etwa ICD-10, deren Codes jeder Verknüpfung beigefügt werden.</translation>
    </message>
    <message>
        <source>The tokenizer.</source>
        <translation>Der Tokenizer.</translation>
    </message>
    <message>
        <source>The spaCy model, for the spaCy tokenizer.</source>
        <translation>Das spaCy-Modell für den spaCy-Tokenizer.</translation>
    </message>
    <message>
        <source>The parts of the spaCy model that are not run.</source>
        <translation>Die Teile des spaCy-Modells, die nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Runs spaCy’s tokenizer alone, without tags and lemmas.</source>
        <translation>Führt nur den Tokenizer von spaCy aus, ohne Tags und Lemmata.</translation>
    </message>
    <message>
        <source>The spaCy tokenizer and the spelling check treat accented letters as letters.</source>
        <translation>Der spaCy-Tokenizer und die Rechtschreibprüfung behandeln Buchstaben mit Akzent als Buchstaben.</translation>
    </message>
    <message>
        <source>Corrects a word that is one edit from a word of a name. No effect under the regex tokenizer.</source>
        <translation>Korrigiert ein Wort, das um eine Änderung von einem Wort eines Namens abweicht. Ohne Wirkung beim Regex-Tokenizer.</translation>
    </message>
    <message>
        <source>The spelling check tries two edits.</source>
        <translation>Die Rechtschreibprüfung versucht zwei Änderungen.</translation>
    </message>
    <message>
        <source>Shorter words are not spell-checked.</source>
        <translation>Kürzere Wörter werden nicht auf Rechtschreibung geprüft.</translation>
    </message>
    <message>
        <source>Words that may stand inside a name, and are no part of a context.</source>
        <translation>Wörter, die innerhalb eines Namens stehen dürfen und nicht zum Kontext zählen.</translation>
    </message>
    <message>
        <source>Punctuation that counts as a word.</source>
        <translation>Satzzeichen, die als Wort zählen.</translation>
    </message>
    <message>
        <source>Stop words may stand inside a name. The regex tokenizer knows none.</source>
        <translation>Stoppwörter dürfen innerhalb eines Namens stehen. Der Regex-Tokenizer kennt keine.</translation>
    </message>
    <message>
        <source>Stop words, in place of spaCy’s.</source>
        <translation>Stoppwörter anstelle derer von spaCy.</translation>
    </message>
    <message>
        <source>Words with these tags are not reduced to their lemma.</source>
        <translation>Wörter mit diesen Tags werden nicht auf ihr Lemma zurückgeführt.</translation>
    </message>
    <message>
        <source>Shorter words are not reduced to their lemma.</source>
        <translation>Kürzere Wörter werden nicht auf ihr Lemma zurückgeführt.</translation>
    </message>
    <message>
        <source>The longest note that Python MedCAT gives to spaCy. Catscope has its own, higher limit.</source>
        <translation>Die längste Notiz, die Python-MedCAT an spaCy übergibt. Catscope hat eine eigene, höhere Grenze.</translation>
    </message>
    <message>
        <source>Each is stored in lower case, as lemmas, or both.</source>
        <translation>Jeder wird in Kleinbuchstaben, als Lemmata oder in beiden Formen gespeichert.</translation>
    </message>
    <message>
        <source>It separates several values in one cell.</source>
        <translation>Trennt mehrere Werte in einer Zelle.</translation>
    </message>
    <message>
        <source>A primary name at least this long is also stored without its part in brackets.</source>
        <translation>Ein Hauptname ab dieser Länge wird auch ohne seinen Teil in Klammern gespeichert.</translation>
    </message>
    <message>
        <source>A name needs this many letters.</source>
        <translation>So viele Buchstaben braucht ein Name.</translation>
    </message>
    <message>
        <source>How many tokens before each link the output quotes.</source>
        <translation>Wie viele Token vor jeder Verknüpfung die Ausgabe zitiert.</translation>
    </message>
    <message>
        <source>How many tokens after each link the output quotes.</source>
        <translation>Wie viele Token nach jeder Verknüpfung die Ausgabe zitiert.</translation>
    </message>
    <message>
        <source>Those quoted tokens are in lower case.</source>
        <translation>Diese zitierten Token stehen in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>Python MedCAT adds the note to its output. Catscope never does.</source>
        <translation>Python-MedCAT fügt die Notiz seiner Ausgabe hinzu. Catscope tut das nie.</translation>
    </message>
    <message>
        <source>Same link</source>
        <translation>Gleiche Verknüpfung</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Neu falsch</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <translation>Weiterhin falsch</translation>
    </message>
    <message>
        <source>With its 95% confidence interval, from a bootstrap by document</source>
        <translation>Mit 95%-Konfidenzintervall, aus einem Bootstrap nach Dokumenten</translation>
    </message>
    <message>
        <source>%1, n = %L2</source>
        <translation>%1, n = %L2</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>The annotations that recall is computed on</source>
        <translation>Die Annotationen, auf denen der Recall berechnet wird</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>The links that precision is computed on</source>
        <translation>Die Verknüpfungen, auf denen die Precision berechnet wird</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>MedCAT model packs (*.zip *.dat)</source>
        <translation>MedCAT-Modellpakete (*.zip *.dat)</translation>
    </message>
    <message>
        <source>Notes and annotations (*.txt *.docx *.csv *.tsv *.xlsx *.jsonl *.json *.xml *.pubtator *.ann *.gz *.bz2 *.xz *.zst);;All files (*)</source>
        <translation>Notizen und Annotationen (*.txt *.docx *.csv *.tsv *.xlsx *.jsonl *.json *.xml *.pubtator *.ann *.gz *.bz2 *.xz *.zst);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.txt *.gz);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.xlsx *.txt *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Systemdesign</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>This takes effect when Catscope next starts. A project opens again where you were.</source>
        <translation>Dies gilt ab dem nächsten Start von Catscope. Ein Projekt öffnet sich wieder dort, wo Sie waren.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>untrainiert</translation>
    </message>
    <message>
        <source>Type’s windows, before its frequency boost</source>
        <translation>Fenster des Typs, vor seinem Häufigkeitsbonus</translation>
    </message>
    <message>
        <source>Type similarity (t): %1</source>
        <translation>Typähnlichkeit (t): %1</translation>
    </message>
    <message>
        <source>Weight of the type (a)</source>
        <translation>Gewicht des Typs (a)</translation>
    </message>
    <message>
        <source>Mix: (1 − a)·c + a·t</source>
        <translation>Mischung: (1 − a)·c + a·t</translation>
    </message>
    <message>
        <source>Added to the log odds: %L1</source>
        <translation>Beitrag zu den Log-Odds: %L1</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinl.</translation>
    </message>
    <message>
        <source>Probability of no mention at all</source>
        <translation>Wahrscheinlichkeit für gar keine Nennung</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>How well the context fits the concept</source>
        <translation>Wie gut der Kontext zum Konzept passt</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>How well the context fits the concept’s type, after the type’s frequency boost</source>
        <translation>Wie gut der Kontext zum Typ des Konzepts passt, nach dem Häufigkeitsbonus des Typs</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The type’s share of the mix</source>
        <translation>Der Anteil des Typs an der Mischung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>After mixing, boosts and the cap</source>
        <translation>Nach Mischung, Boni und Obergrenze</translation>
    </message>
    <message>
        <source>only one</source>
        <translation>einziger</translation>
    </message>
    <message>
        <source>filtered</source>
        <translation>gefiltert</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Only candidate, context not consulted</source>
        <translation>Einziger Kandidat, Kontext nicht genutzt</translation>
    </message>
    <message>
        <source>counts as 1</source>
        <translation>zählt als 1</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>End-Score</translation>
    </message>
    <message>
        <source>Filtered out before scoring</source>
        <translation>Vor der Bewertung ausgefiltert</translation>
    </message>
    <message numerus="yes">
        <source>Concept similarity (c), from %Ln example(s)</source>
        <translation>
            <numerusform>Konzeptähnlichkeit (c), aus %Ln Beispiel</numerusform>
            <numerusform>Konzeptähnlichkeit (c), aus %Ln Beispielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Primary name boost</source>
        <translation>Hauptnamenbonus</translation>
    </message>
    <message>
        <source>Frequency boost</source>
        <translation>Häufigkeitsbonus</translation>
    </message>
    <message>
        <source>Cap at 0.99</source>
        <translation>Obergrenze 0,99</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>Schwelle von %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Type, raw</source>
        <translation>Typ, roh</translation>
    </message>
    <message>
        <source>Before the type’s frequency boost</source>
        <translation>Vor dem Häufigkeitsbonus des Typs</translation>
    </message>
    <message>
        <source>no words</source>
        <translation>keine Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) a side</source>
        <translation>
            <numerusform>%Ln Token je Seite</numerusform>
            <numerusform>%Ln Token je Seite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 false positives and %L2 false negatives</source>
        <translation>%L1 falsch positive und %L2 falsch negative</translation>
    </message>
    <message>
        <source>False positives plus false negatives, so a link to the wrong concept counts twice. For a suspect, the number of links.</source>
        <translation>Falsch positive plus falsch negative; eine Verknüpfung mit dem falschen Konzept zählt also doppelt. Bei einem Verdacht die Zahl der Verknüpfungen.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referenz</translation>
    </message>
    <message numerus="yes">
        <source>No link changes in %Ln document(s).</source>
        <translation>
            <numerusform>In %Ln Dokument ändert sich keine Verknüpfung.</numerusform>
            <numerusform>In %Ln Dokumenten ändert sich keine Verknüpfung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.</source>
        <translation>
            <numerusform>%Ln Verknüpfung ändert sich: %L1 behoben, %L2 verschlechtert, %L3 in beiden Fällen falsch, %L4 ungeprüft.</numerusform>
            <numerusform>%Ln Verknüpfungen ändern sich: %L1 behoben, %L2 verschlechtert, %L3 in beiden Fällen falsch, %L4 ungeprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>F1 becomes %1.</source>
        <translation>F1 wird %1.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Modell wird geändert</translation>
    </message>
    <message>
        <source>The model has changed since the preview, so the fix was not applied.</source>
        <translation>Das Modell hat sich seit der Vorschau geändert, daher wurde die Korrektur nicht angewendet.</translation>
    </message>
    <message>
        <source>B regresses from A</source>
        <translation>B ist gegenüber A ein Rückschritt</translation>
    </message>
    <message>
        <source>To get scores, review notes that neither model was trained on</source>
        <translation>Prüfen Sie für Werte Notizen, mit denen keines der Modelle trainiert wurde</translation>
    </message>
    <message>
        <source>B is better than A</source>
        <translation>B ist besser als A</translation>
    </message>
    <message>
        <source>Neither is clearly better</source>
        <translation>Keines ist eindeutig besser</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>nicht verknüpft</translation>
    </message>
    <message numerus="yes">
        <source>%1: F1 %2 and %L3 errors in %Ln document(s).</source>
        <translation>
            <numerusform>%1: F1 %2 und %L3 Fehler in %Ln Dokument.</numerusform>
            <numerusform>%1: F1 %2 und %L3 Fehler in %Ln Dokumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Ihre Entscheidungen</translation>
    </message>
    <message>
        <source>There is no gold. Review some documents, or open a gold file.</source>
        <translation>Es gibt keine Referenz. Prüfen Sie einige Dokumente, oder öffnen Sie eine Referenzdatei.</translation>
    </message>
    <message numerus="yes">
        <source>Suspects are from %Ln unlabelled document(s).</source>
        <translation>
            <numerusform>Die Verdachtsfälle stammen aus %Ln nicht annotierten Dokument.</numerusform>
            <numerusform>Die Verdachtsfälle stammen aus %Ln nicht annotierten Dokumenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimized, but not checked on held-out notes</source>
        <translation>Optimiert, aber nicht an zurückgehaltenen Notizen geprüft</translation>
    </message>
    <message>
        <source>The optimized model is better</source>
        <translation>Das optimierte Modell ist besser</translation>
    </message>
    <message>
        <source>The optimized model is worse</source>
        <translation>Das optimierte Modell ist schlechter</translation>
    </message>
    <message>
        <source>The optimized model is not clearly better</source>
        <translation>Das optimierte Modell ist nicht eindeutig besser</translation>
    </message>
    <message>
        <source>A link is right with</source>
        <translation>Eine Verknüpfung ist richtig bei</translation>
    </message>
    <message>
        <source>Better than the pack as it was opened, whose F1 is %1.</source>
        <translation>Besser als das Paket beim Öffnen, dessen F1 %1 ist.</translation>
    </message>
    <message>
        <source>Worse than the pack as it was opened, whose F1 is %1.</source>
        <translation>Schlechter als das Paket beim Öffnen, dessen F1 %1 ist.</translation>
    </message>
    <message>
        <source>No clear difference from the pack as it was opened, whose F1 is %1.</source>
        <translation>Kein klarer Unterschied zum Paket beim Öffnen, dessen F1 %1 ist.</translation>
    </message>
    <message>
        <source>Medication models (*.safetensors);;All files (*)</source>
        <translation>Medikationsmodelle (*.safetensors);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Any concept</source>
        <translation>Jedes Konzept</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>To get scores, review some links in notes that neither was trained on.</source>
        <translation>Um Werte zu erhalten, prüfen Sie einige Verknüpfungen in Notizen, mit denen keines von beiden trainiert wurde.</translation>
    </message>
    <message>
        <source>B is better.</source>
        <translation>B ist besser.</translation>
    </message>
    <message>
        <source>A is better.</source>
        <translation>A ist besser.</translation>
    </message>
    <message>
        <source>Neither is clearly better.</source>
        <translation>Keines ist eindeutig besser.</translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s).</source>
        <translation>
            <numerusform>Bewertet anhand der Entscheidungen in %Ln Notiz.</numerusform>
            <numerusform>Bewertet anhand der Entscheidungen in %Ln Notizen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln note(s) that A or B was trained on.</source>
        <translation>
            <numerusform>%Ln Trainingsnotiz von A oder B ausgeschlossen.</numerusform>
            <numerusform>%Ln Trainingsnotizen von A oder B ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few notes have decisions to score the settings on notes that they were not fitted to.</source>
        <translation>Zu wenige Notizen haben Entscheidungen, um die Einstellungen an Notizen zu bewerten, an die sie nicht angepasst wurden.</translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s) that the settings were not fitted to. With types against without: %1 The best against the present settings: %2</source>
        <translation>
            <numerusform>Bewertet an %Ln Notiz, an die die Einstellungen nicht angepasst wurden. Mit Typen gegen ohne: %1 Die besten gegen die jetzigen Einstellungen: %2</numerusform>
            <numerusform>Bewertet an %Ln Notizen, an die die Einstellungen nicht angepasst wurden. Mit Typen gegen ohne: %1 Die besten gegen die jetzigen Einstellungen: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>F1 before</source>
        <translation>F1 davor</translation>
    </message>
    <message numerus="yes">
        <source>The present model on %Ln note(s)</source>
        <translation>
            <numerusform>Das aktuelle Modell bei %Ln Notiz</numerusform>
            <numerusform>Das aktuelle Modell bei %Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>There was nothing new to learn</source>
        <translation>Es gab nichts Neues zu lernen</translation>
    </message>
    <message>
        <source>Trained, but too few unseen notes have decisions to check the effect</source>
        <translation>Trainiert, aber zu wenige ungesehene Notizen haben Entscheidungen, um die Wirkung zu prüfen</translation>
    </message>
    <message>
        <source>Better on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Besser bei ungesehenen Notizen: %L1 behoben, %L2 neu falsch</translation>
    </message>
    <message>
        <source>Worse on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Schlechter bei ungesehenen Notizen: %L1 behoben, %L2 neu falsch</translation>
    </message>
    <message>
        <source>No clear difference on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Kein eindeutiger Unterschied bei ungesehenen Notizen: %L1 behoben, %L2 verschlechtert</translation>
    </message>
    <message>
        <source>Better on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Besser bei ungesehenen Entscheidungen: %L1 behoben, %L2 verschlechtert</translation>
    </message>
    <message>
        <source>Worse on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Schlechter bei ungesehenen Entscheidungen: %L1 behoben, %L2 verschlechtert</translation>
    </message>
    <message>
        <source>No clear difference on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Kein klarer Unterschied bei ungesehenen Entscheidungen: %L1 behoben, %L2 verschlechtert</translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s), each left out of the training that scored it; the new version is trained on all.</source>
        <translation>
            <numerusform>Bewertet anhand von %Ln Notiz, die im zugehörigen Training ausgelassen wurde; die neue Version ist mit allen trainiert.</numerusform>
            <numerusform>Bewertet anhand von %Ln Notizen, jede im zugehörigen Training ausgelassen; die neue Version ist mit allen trainiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s), which this training does not see.</source>
        <translation>
            <numerusform>Bewertet anhand der Entscheidungen in %Ln Notiz, die dieses Training nicht sieht.</numerusform>
            <numerusform>Bewertet anhand der Entscheidungen in %Ln Notizen, die dieses Training nicht sieht.</numerusform>
        </translation>
    </message>
    <message>
        <source>These scores are for the links; Meta-annotations has those for their values.</source>
        <translation>Diese Werte gelten für die Verknüpfungen; die für ihre Merkmale stehen unter Meta-Annotationen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) learned from marked spans: %1</source>
        <translation>
            <numerusform>%Ln Name aus markierten Textstellen gelernt: %1</numerusform>
            <numerusform>%Ln Namen aus markierten Textstellen gelernt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>If these concepts are new, tick “Allow mostly new concepts” under Options.</source>
        <translation>Wenn diese Konzepte neu sind, wählen Sie unter Optionen „Überwiegend neue Konzepte erlauben“.</translation>
    </message>
    <message>
        <source>Review more notes, or tick “Evaluate on training notes too” under Options.</source>
        <translation>Prüfen Sie mehr Notizen, oder wählen Sie unter Optionen „Auch an Trainingsnotizen bewerten“.</translation>
    </message>
    <message>
        <source>Review more notes, or use an earlier version.</source>
        <translation>Prüfen Sie mehr Notizen, oder verwenden Sie eine frühere Version.</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>not derived</source>
        <translation>nicht abgeleitet</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>Its concepts or their training have changed since it was derived.</source>
        <translation>Seine Konzepte oder deren Training haben sich seit dem Ableiten geändert.</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>trainiert</translation>
    </message>
    <message>
        <source>It was trained directly. Deriving would replace it, if any of its concepts is trained.</source>
        <translation>Er wurde direkt trainiert. Ableiten würde das ersetzen, wenn eines seiner Konzepte trainiert ist.</translation>
    </message>
<message>
        <source>the record is over the limit of %1 MiB</source>
        <translation>der Datensatz überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>more than %L1 links lie above the codes, which is the limit</source>
        <translation>über den Codes liegen mehr als die erlaubten %L1 Beziehungen</translation>
    </message>
    <message>
        <source>a code has more than %1 ancestors, which is the limit</source>
        <translation>ein Code hat mehr als die erlaubten %1 übergeordneten Codes</translation>
    </message>
    <message>
        <source>The width must be a multiple of %1, up to %L2.</source>
        <translation>Die Breite muss ein Vielfaches von %1 sein, höchstens %L2.</translation>
    </message>
    <message>
        <source>There are too many pairs of a diagnosis and a drug code. Leave out the rare codes, or map the drugs.</source>
        <translation>Es gibt zu viele Paare aus Diagnose- und Arzneimittelcode. Lassen Sie seltene Codes aus oder nutzen Sie eine Zuordnung der Arzneimittelcodes.</translation>
    </message>
    <message>
        <source>is for the language “%1”; Catscope has spaCy’s rules for English only</source>
        <translation>ist für die Sprache „%1“; Catscope hat die Regeln von spaCy nur für Englisch</translation>
    </message>
    <message>
        <source>runs the component “%1”, which Catscope cannot run there</source>
        <translation>nutzt die Komponente „%1“, die Catscope an dieser Stelle nicht ausführen kann</translation>
    </message>
    <message>
        <source>“%1” is listed twice</source>
        <translation>„%1“ ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>a text is not valid UTF-8</source>
        <translation>ein Text ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>is not a pickle of protocol 2 to 5</source>
        <translation>ist kein Pickle mit Protokoll 2 bis 5</translation>
    </message>
    <message>
        <source>far more values than a model of this size has</source>
        <translation>weit mehr Werte, als ein Modell dieser Größe hat</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>die Daten enden zu früh</translation>
    </message>
    <message>
        <source>holds weights that are missing, or are not 32-bit numbers</source>
        <translation>enthält Gewichte, die fehlen oder keine 32-Bit-Zahlen sind</translation>
    </message>
    <message>
        <source>would give the model more than the limit of %L1 types</source>
        <translation>ließe das Modell die Grenze von %L1 Typen überschreiten</translation>
    </message>
    <message>
        <source>the word’s count is not a whole number</source>
        <translation>die Häufigkeit des Wortes ist keine ganze Zahl</translation>
    </message>
    </context>
<context>
    <name>catscope</name>
    <message>
        <source>The filter limits suggestions, search and training alike. With both parts empty, all concepts pass.</source>
        <translation>Der Filter begrenzt Vorschläge, Suche und Training gleichermaßen. Sind beide Teile leer, gelten alle Konzepte.</translation>
    </message>
    <message>
        <source>&amp;Blind review: show no suggestions</source>
        <translation>&amp;Blinde Prüfung: keine Vorschläge zeigen</translation>
    </message>
    <message>
        <source>&amp;Learn from each note as it is finished</source>
        <translation>Aus jeder Notiz &amp;lernen, sobald sie fertig ist</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Each note makes a model version, unchecked. You can return to any earlier one under Train.</source>
        <translation>Jede Notiz ergibt eine ungetestete Modellversion. Unter „Trainieren“ können Sie zu jeder früheren zurückkehren.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Ihr Name</translation>
    </message>
    <message>
        <source>&amp;Meta-annotations</source>
        <translation>&amp;Meta-Annotationen</translation>
    </message>
    <message>
        <source>&amp;Relations</source>
        <translation>&amp;Relationen</translation>
    </message>
    <message>
        <source>A&amp;ssertion rules</source>
        <translation>Aussagere&amp;geln</translation>
    </message>
    <message>
        <source>Only these &amp;concepts</source>
        <translation>Nur diese &amp;Konzepte</translation>
    </message>
    <message>
        <source>And these &amp;types</source>
        <translation>Und diese &amp;Typen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>catscope::AdjudicationPanel</name>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Patient or note</source>
        <translation>Patient oder Notiz</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Next mention</source>
        <translation>Nächste Nennung</translation>
    </message>
    <message>
        <source>No disagreement is left</source>
        <translation>Keine Abweichung mehr offen</translation>
    </message>
    <message>
        <source>When annotators answer the same question differently, you decide it here.</source>
        <translation>Wenn Annotatoren dieselbe Frage verschieden beantworten, entscheiden Sie hier.</translation>
    </message>
    <message>
        <source>Or answer yourself:</source>
        <translation>Oder selbst antworten:</translation>
    </message>
    <message>
        <source>Open in Annotate</source>
        <translation>In „Annotieren“ öffnen</translation>
    </message>
    <message>
        <source>Does patient %1 have “%2”?</source>
        <translation>Hat Patient %1 „%2“?</translation>
    </message>
    <message>
        <source>What does “%1” mean here?</source>
        <translation>Was bedeutet „%1“ hier?</translation>
    </message>
    <message>
        <source>Adopt (%1)</source>
        <translation>Übernehmen (%1)</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Adopt the answer of %1: %2</source>
        <translation>Die Antwort von %1 übernehmen: %2</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>No mention with these boundaries</source>
        <translation>Keine Erwähnung mit diesen Grenzen</translation>
    </message>
</context>
<context>
    <name>catscope::AgreementPanel</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Only items that the compared annotators have reviewed.</source>
        <translation>Nur Einheiten, die die verglichenen Annotatoren geprüft haben.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>1 is perfect agreement, and 0 is what chance would give.</source>
        <translation>1 ist vollständige Übereinstimmung, 0 entspricht dem Zufall.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Bootstrap; needs at least 10 notes or patients.</source>
        <translation>Bootstrap; braucht mindestens 10 Notizen oder Patienten.</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>The fraction of items with equal answers.</source>
        <translation>Der Anteil der Einheiten mit gleichen Antworten.</translation>
    </message>
    <message>
        <source>Span F1 (95% interval)</source>
        <translation>Textstellen-F1 (95%-Intervall)</translation>
    </message>
    <message>
        <source>&amp;Adjudicate</source>
        <translation>S&amp;chlichten</translation>
    </message>
    <message>
        <source>No two annotators have reviewed the same item yet. Merge work files, or import another person’s project or export of the same notes.</source>
        <translation>Noch keine zwei Annotatoren haben dasselbe geprüft. Führen Sie Arbeitsdateien zusammen, oder importieren Sie das Projekt oder den Export einer anderen Person zu denselben Notizen.</translation>
    </message>
    <message>
        <source>&amp;Import an annotator…</source>
        <translation>Annotator &amp;importieren…</translation>
    </message>
    <message>
        <source>1 is perfect agreement, and 0 is what chance would give. A value is undefined if all answers are the same. A low one calls for clearer guidelines.</source>
        <translation>1 ist vollständige Übereinstimmung, 0 entspricht dem Zufall. Ein Wert ist undefiniert, wenn alle Antworten gleich sind. Ein niedriger verlangt klarere Richtlinien.</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patient: %1</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Textstellen</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Annotators: %L1. Disagreements left: %L2. Adjudication does not change these figures.</source>
        <translation>Annotatoren: %L1. Offene Abweichungen: %L2. Die Schlichtung ändert diese Zahlen nicht.</translation>
    </message>
    <message>
        <source>Import another person’s annotations</source>
        <translation>Annotationen einer anderen Person importieren</translation>
    </message>
    <message>
        <source>Projects and annotations (*.catscope *.json *.txt *.pubtator *.ann *.gz);;All files (*)</source>
        <translation>Projekte und Annotationen (*.catscope *.json *.txt *.pubtator *.ann *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing annotations</source>
        <translation>Annotationen werden importiert</translation>
    </message>
    <message>
        <source>Some of the file was left out.</source>
        <translation>Ein Teil der Datei wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>catscope::AnnotateWorkspace</name>
    <message>
        <source>Try other settings</source>
        <translation>Einstellungen ausprobieren</translation>
    </message>
    <message>
        <source>The &amp;Queue</source>
        <translation>Die &amp;Warteschlange</translation>
    </message>
    <message>
        <source>Hide or Show the &amp;List of Notes</source>
        <translation>&amp;Liste der Notizen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show All Mentions of the &amp;Phrase</source>
        <translation>Alle Nennungen der &amp;Phrase zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Concept</source>
        <translation>Das &amp;Konzept zeigen</translation>
    </message>
    <message>
        <source>Cop&amp;y the Words</source>
        <translation>Die &amp;Wörter kopieren</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patient %1</translation>
    </message>
    <message>
        <source>List This &amp;Patient’s Notes</source>
        <translation>Notizen dieses &amp;Patienten auflisten</translation>
    </message>
    <message>
        <source>Cop&amp;y the Name</source>
        <translation>Den &amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Now add some notes</source>
        <translation>Fügen Sie nun Notizen hinzu</translation>
    </message>
    <message>
        <source>Text files, folders, CSV, XLSX, JSON Lines and annotation files all work. You can also drop them here.</source>
        <translation>Möglich sind Textdateien, Ordner, CSV, XLSX, JSON Lines und Annotationsdateien. Sie können sie auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Öffnen Sie ein MedCAT-Modellpaket</translation>
    </message>
    <message>
        <source>Then add notes to see what it links, and why. You can also drop a pack, notes or a project here.</source>
        <translation>Fügen Sie dann Notizen hinzu, um zu sehen, was es verknüpft und warum. Sie können auch ein Paket, Notizen oder ein Projekt hierher ziehen.</translation>
    </message>
</context>
<context>
    <name>catscope::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Give each reviewer a file with their share of the sample, merge what they send back, and settle their differences.</source>
        <translation>Geben Sie jedem Prüfer eine Datei mit seinem Teil der Stichprobe, führen Sie die Rückläufe zusammen, und klären Sie die Abweichungen.</translation>
    </message>
    <message>
        <source>Work files</source>
        <translation>Arbeitsdateien</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>%L1 von %L2 geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to adjudicate</source>
        <translation>
            <numerusform>%Ln zu schlichten</numerusform>
            <numerusform>%Ln zu schlichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The annotators differ on %Ln question(s). Look at the agreement, then adjudicate.</source>
        <translation>
            <numerusform>Die Annotatoren weichen bei %Ln Frage voneinander ab. Sehen Sie sich die Übereinstimmung an, und schlichten Sie dann.</numerusform>
            <numerusform>Die Annotatoren weichen bei %Ln Fragen voneinander ab. Sehen Sie sich die Übereinstimmung an, und schlichten Sie dann.</numerusform>
        </translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>Nach Schritt %1</translation>
    </message>
    <message>
        <source>Work files need the sample of step 3. Under Agreement you can compare any annotations now.</source>
        <translation>Arbeitsdateien brauchen die Stichprobe aus Schritt 3. Unter „Übereinstimmung“ können Sie schon jetzt beliebige Annotationen vergleichen.</translation>
    </message>
    <message>
        <source>Every patient is reviewed, and no disagreement is left.</source>
        <translation>Alle Patienten sind geprüft, und keine Abweichung ist offen.</translation>
    </message>
    <message>
        <source>Enter the reviewers’ names and write their files. If you work alone, choose Review here.</source>
        <translation>Geben Sie die Namen der Prüfer ein, und schreiben Sie ihre Dateien. Wenn Sie allein arbeiten, wählen Sie „Hier prüfen“.</translation>
    </message>
    <message>
        <source>Merge each work file when it comes back. You can merge it again whenever it has changed.</source>
        <translation>Führen Sie jede Arbeitsdatei zusammen, wenn sie zurückkommt. Nach jeder Änderung können Sie das wiederholen.</translation>
    </message>
    <message>
        <source>Adjudication (%L1)</source>
        <translation>Schlichtung (%L1)</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Schlichtung</translation>
    </message>
</context>
<context>
    <name>catscope::AssignTypeDialog</name>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>In place of their present types</source>
        <translation>Anstelle ihrer bisherigen Typen</translation>
    </message>
    <message>
        <source>Beside their present types</source>
        <translation>Neben ihren bisherigen Typen</translation>
    </message>
    <message>
        <source>Take this type away from them</source>
        <translation>Diesen Typ von ihnen entfernen</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Present types</source>
        <translation>Bisherige Typen</translation>
    </message>
    <message>
        <source>Assign a type</source>
        <translation>Typ zuweisen</translation>
    </message>
    <message>
        <source>&amp;Give them</source>
        <translation>&amp;Typ vergeben</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>&amp;Wie</translation>
    </message>
    <message>
        <source>No concept matches the rule.</source>
        <translation>Kein Konzept passt zur Regel.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Such as *itis; * stands for any text</source>
        <translation>Etwa *itis; * steht für beliebigen Text</translation>
    </message>
    <message>
        <source>Such as D00*</source>
        <translation>Etwa D00*</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Take all &amp;other concepts instead</source>
        <translation>Stattdessen alle &amp;anderen Konzepte</translation>
    </message>
    <message>
        <source>A &amp;name matches</source>
        <translation>Ein &amp;Name passt zu</translation>
    </message>
    <message>
        <source>The &amp;id matches</source>
        <translation>Die &amp;ID passt zu</translation>
    </message>
    <message>
        <source>The &amp;present type is</source>
        <translation>&amp;Bisheriger Typ</translation>
    </message>
    <message>
        <source>A concept’s id or preferred name; it counts too</source>
        <translation>ID oder bevorzugter Name eines Konzepts; es zählt mit</translation>
    </message>
    <message>
        <source>&amp;Descendants of</source>
        <translation>&amp;Unterkonzepte von</translation>
    </message>
    <message>
        <source>Finding concepts</source>
        <translation>Konzepte werden gesucht</translation>
    </message>
    <message>
        <source>A type has this id already</source>
        <translation>Diese ID ist schon vergeben</translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln concept(s)</source>
        <translation>
            <numerusform>%Ln Konzept ändern</numerusform>
            <numerusform>%Ln Konzepte ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Assigning types</source>
        <translation>Typen werden zugewiesen</translation>
    </message>
    <message>
        <source>A new type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>catscope::CausesPanel</name>
    <message>
        <source>Causes of error</source>
        <translation>Fehlerursachen</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Phrases of the cause</source>
        <translation>Phrasen der Ursache</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Gold concept</source>
        <translation>Referenzkonzept</translation>
    </message>
    <message>
        <source>Linked concept</source>
        <translation>Verknüpftes Konzept</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Fixes for the phrase</source>
        <translation>Korrekturen für die Phrase</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Neu falsch</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Links that change where there is no gold</source>
        <translation>Verknüpfungen, die sich ändern, wo es keine Referenz gibt</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The change in F1</source>
        <translation>Die Änderung von F1</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>What the fix changes</source>
        <translation>Was die Korrektur ändert</translation>
    </message>
    <message>
        <source>No change to a name or setting fixes this phrase.</source>
        <translation>Keine Änderung eines Namens oder einer Einstellung behebt diese Phrase.</translation>
    </message>
    <message>
        <source>Previewing fixes</source>
        <translation>Vorschau der Korrekturen</translation>
    </message>
    <message>
        <source>The fix changes no link.</source>
        <translation>Die Korrektur ändert keine Verknüpfung.</translation>
    </message>
    <message>
        <source>Select a fix whose preview is ready.</source>
        <translation>Wählen Sie eine Korrektur, deren Vorschau fertig ist.</translation>
    </message>
</context>
<context>
    <name>catscope::CodesPanel</name>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nearest codes</source>
        <translation>Ähnlichste Codes</translation>
    </message>
    <message>
        <source>Nearest code</source>
        <translation>Ähnlichster Code</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>The cosine of their learned vectors, less the mean of all.</source>
        <translation>Der Kosinus ihrer gelernten Vektoren, nach Abzug des Mittelwerts aller.</translation>
    </message>
    <message>
        <source>No code matches.</source>
        <translation>Kein Code passt.</translation>
    </message>
    <message>
        <source>Train or open a model to see which codes it finds alike.</source>
        <translation>Trainieren oder öffnen Sie ein Modell, um zu sehen, welche Codes es ähnlich findet.</translation>
    </message>
    <message>
        <source>Search codes and names</source>
        <translation>Codes und Namen suchen</translation>
    </message>
    <message>
        <source>Kind of code</source>
        <translation>Art des Codes</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Drugs</source>
        <translation>Arzneimittel</translation>
    </message>
</context>
<context>
    <name>catscope::ComparePanel</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>Version von %1</translation>
    </message>
    <message>
        <source>Linker of %1</source>
        <translation>Linker von %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare two linkers or versions</source>
        <translation>Zwei Linker oder Versionen vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message numerus="yes">
        <source>They differ on %Ln mention(s).</source>
        <translation>
            <numerusform>Sie unterscheiden sich bei %Ln Nennung.</numerusform>
            <numerusform>Sie unterscheiden sich bei %Ln Nennungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bei der Blindprüfung sind die Verknüpfungen des Modells verborgen.</translation>
    </message>
    <message>
        <source>They link every note in the same way.</source>
        <translation>Beide verknüpfen jede Notiz gleich.</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Wählen Sie A und B, dann „Vergleichen“.</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>nicht verknüpft</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptDetails</name>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>How many concepts have this name</source>
        <translation>Wie viele Konzepte diesen Namen haben</translation>
    </message>
    <message>
        <source>Status of the name</source>
        <translation>Status des Namens</translation>
    </message>
    <message>
        <source>Concepts with the same names</source>
        <translation>Konzepte mit gleichen Namen</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Shared name</source>
        <translation>Gleicher Name</translation>
    </message>
    <message>
        <source>Nearest concepts</source>
        <translation>Ähnlichste Konzepte</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Nearest words</source>
        <translation>Ähnlichste Wörter</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>About the concept</source>
        <translation>Über das Konzept</translation>
    </message>
    <message>
        <source>No other concept has any of its names.</source>
        <translation>Kein anderes Konzept hat einen seiner Namen.</translation>
    </message>
    <message>
        <source>Same names</source>
        <translation>Namensgleich</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Changed the status of a name of %1</source>
        <translation>Status eines Namens von %1 geändert</translation>
    </message>
    <message>
        <source>Remove name</source>
        <translation>Name entfernen</translation>
    </message>
    <message>
        <source>Removed a name from %1</source>
        <translation>Einen Namen von %1 entfernt</translation>
    </message>
    <message>
        <source>Add name…</source>
        <translation>Neuer Name…</translation>
    </message>
    <message>
        <source>Select a concept</source>
        <translation>Wählen Sie ein Konzept</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>untrainiert</translation>
    </message>
    <message numerus="yes">
        <source>trained on %Ln example(s)</source>
        <translation>
            <numerusform>mit %Ln Beispiel trainiert</numerusform>
            <numerusform>mit %Ln Beispielen trainiert</numerusform>
        </translation>
    </message>
    <message>
        <source>unlinked</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>Searching notes</source>
        <translation>Notizen werden durchsucht</translation>
    </message>
    <message>
        <source>It has no neighbours until it has been trained.</source>
        <translation>Es hat erst nach dem Training Nachbarn.</translation>
    </message>
    <message>
        <source>It is not linked in any of the open notes.</source>
        <translation>Es ist in keiner der offenen Notizen verknüpft.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Modell wird geändert</translation>
    </message>
    <message>
        <source>Another name for %1</source>
        <translation>Weiterer Name für %1</translation>
    </message>
    <message>
        <source>Added a name to %1</source>
        <translation>Einen Namen zu %1 hinzugefügt</translation>
    </message>
    <message>
        <source>The name to show for this concept</source>
        <translation>Der angezeigte Name dieses Konzepts</translation>
    </message>
    <message>
        <source>Renamed %1</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Oberkonzepte</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>Ist eine Art von</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptGraph</name>
    <message>
        <source>Graph of relations</source>
        <translation>Graph der Relationen</translation>
    </message>
    <message>
        <source>associated</source>
        <translation>assoziiert</translation>
    </message>
    <message>
        <source>unverified: %1</source>
        <translation>unbestätigt: %1</translation>
    </message>
    <message>
        <source>Select a relation to see its graph.</source>
        <translation>Wählen Sie eine Relation, um ihren Graphen zu sehen.</translation>
    </message>
    <message>
        <source>No relation of this concept is accepted. Confirm one to see it here.</source>
        <translation>Keine Relation dieses Konzepts ist angenommen. Bestätigen Sie eine, um sie hier zu sehen.</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptListPanel</name>
    <message>
        <source>Concepts in this note</source>
        <translation>Konzepte in dieser Notiz</translation>
    </message>
    <message>
        <source>In this note</source>
        <translation>In dieser Notiz</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptPicker</name>
    <message>
        <source>Search by name or id</source>
        <translation>Nach Name oder ID suchen</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden über</translation>
    </message>
    <message>
        <source>Also add these words to the model as a &amp;synonym</source>
        <translation>Diese Wörter auch als &amp;Synonym ins Modell aufnehmen</translation>
    </message>
    <message>
        <source>Choose a concept</source>
        <translation>Konzept wählen</translation>
    </message>
    <message>
        <source>About the concept</source>
        <translation>Über das Konzept</translation>
    </message>
    <message>
        <source>&amp;New concept…</source>
        <translation>&amp;Neues Konzept…</translation>
    </message>
    <message>
        <source>What does “%1” mean here?</source>
        <translation>Was bedeutet „%1“ hier?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>the model’s candidate</source>
        <translation>Kandidat des Modells</translation>
    </message>
    <message>
        <source>its id</source>
        <translation>seine ID</translation>
    </message>
    <message>
        <source>the id as typed</source>
        <translation>eingegebene ID</translation>
    </message>
    <message>
        <source>its meaning</source>
        <translation>seine Bedeutung</translation>
    </message>
    <message>
        <source>No model is open. Type the concept’s id.</source>
        <translation>Kein Modell ist geöffnet. Geben Sie die ID des Konzepts ein.</translation>
    </message>
    <message>
        <source>Preparing the search…</source>
        <translation>Suche wird vorbereitet…</translation>
    </message>
    <message>
        <source>Nothing found. Try other words, or add a new concept.</source>
        <translation>Nichts gefunden. Versuchen Sie andere Wörter oder legen Sie ein neues Konzept an.</translation>
    </message>
    <message>
        <source>New concept</source>
        <translation>Neues Konzept</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Beschreibung</translation>
    </message>
    <message>
        <source>Add and link</source>
        <translation>Anlegen und verknüpfen</translation>
    </message>
    <message>
        <source>The model already has a concept with this id.</source>
        <translation>Das Modell hat schon ein Konzept mit dieser ID.</translation>
    </message>
    <message>
        <source>An id cannot be empty or contain a comma, | or +.</source>
        <translation>Eine ID darf nicht leer sein und kein Komma, | oder + enthalten.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Modell wird geändert</translation>
    </message>
    <message>
        <source>Added the concept %1</source>
        <translation>Konzept %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Added a synonym to %1</source>
        <translation>Synonym zu %1 hinzugefügt</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptSetTree</name>
    <message>
        <source>Concepts to tick</source>
        <translation>Konzepte zum Anhaken</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Of the concept and its descendants, negated mentions included</source>
        <translation>Des Konzepts und seiner Unterkonzepte, einschließlich verneinter Nennungen</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>Open a model pack to choose concepts.</source>
        <translation>Öffnen Sie ein Modellpaket, um Konzepte zu wählen.</translation>
    </message>
    <message>
        <source>Type the name of a condition above.</source>
        <translation>Geben Sie oben den Namen einer Erkrankung ein.</translation>
    </message>
    <message>
        <source>No concept matches. Try another name or fewer words.</source>
        <translation>Kein Konzept passt. Versuchen Sie einen anderen Namen oder weniger Wörter.</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptSetsPage</name>
    <message>
        <source>Concept sets</source>
        <translation>Konzeptmengen</translation>
    </message>
    <message>
        <source>Make one set for each condition that you ask about. Each becomes a column of the patient table.</source>
        <translation>Legen Sie für jede untersuchte Erkrankung eine Menge an. Jede wird eine Spalte der Patiententabelle.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>In this set</source>
        <translation>In dieser Menge</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Descendants</source>
        <translation>Unterkonzepte</translation>
    </message>
    <message>
        <source>Related concepts</source>
        <translation>Verwandte Konzepte</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Search concepts by name or id</source>
        <translation>Konzepte nach Name oder ID suchen</translation>
    </message>
    <message>
        <source>Review only the concepts of these sets</source>
        <translation>Nur die Konzepte dieser Mengen prüfen</translation>
    </message>
    <message>
        <source>Makes the sets the project’s concept filter. The model does not change.</source>
        <translation>Macht die Mengen zum Konzeptfilter des Projekts. Das Modell ändert sich nicht.</translation>
    </message>
    <message>
        <source>No set yet. Search for a condition and tick it.</source>
        <translation>Noch keine Menge. Suchen Sie eine Erkrankung, und haken Sie sie an.</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>&amp;Neue Menge…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Tick concepts on the right, or import a list of ids.</source>
        <translation>Haken Sie rechts Konzepte an, oder importieren Sie eine ID-Liste.</translation>
    </message>
    <message>
        <source>Concepts of your notes that may belong in this set appear here.</source>
        <translation>Hier erscheinen Konzepte Ihrer Notizen, die zu dieser Menge gehören könnten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Import ids…</source>
        <translation>IDs importieren…</translation>
    </message>
    <message>
        <source>Export ids…</source>
        <translation>IDs exportieren…</translation>
    </message>
    <message>
        <source>Related concepts in your notes</source>
        <translation>Verwandte Konzepte in Ihren Notizen</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Search for the first condition, such as “diabetes”, and tick it.</source>
        <translation>Suchen Sie die erste Erkrankung, etwa „diabetes“, und haken Sie sie an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln Menge</numerusform>
            <numerusform>%Ln Mengen</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the concepts that mean “%1”.</source>
        <translation>Haken Sie die Konzepte an, die „%1“ bedeuten.</translation>
    </message>
    <message>
        <source>Open each ticked branch and untick what does not belong. For another condition, choose New set.</source>
        <translation>Öffnen Sie jeden angehakten Zweig, und entfernen Sie, was nicht dazugehört. Für eine weitere Erkrankung wählen Sie „Neue Menge“.</translation>
    </message>
    <message>
        <source>Check the related concepts for kinds that you have missed. For another condition, choose New set.</source>
        <translation>Suchen Sie unter den verwandten Konzepten nach übersehenen Formen. Für eine weitere Erkrankung wählen Sie „Neue Menge“.</translation>
    </message>
    <message>
        <source>A tick includes the concept’s descendants. Untick one of them to exclude it.</source>
        <translation>Ein Haken schließt die Unterkonzepte ein. Entfernen Sie den Haken eines davon, um es auszuschließen.</translation>
    </message>
    <message>
        <source>This pack has no hierarchy, so tick each kind of the condition. You can add one under Concepts.</source>
        <translation>Dieses Paket hat keine Hierarchie; haken Sie daher jede Form der Erkrankung an. Unter „Konzepte“ können Sie eine hinzufügen.</translation>
    </message>
    <message>
        <source>Counts are estimated from %L1 notes.</source>
        <translation>Die Anzahlen sind aus %L1 Notizen geschätzt.</translation>
    </message>
    <message>
        <source>Counting mentions</source>
        <translation>Nennungen werden gezählt</translation>
    </message>
    <message>
        <source>Tick the concepts of “%1”</source>
        <translation>Haken Sie die Konzepte von „%1“ an</translation>
    </message>
    <message>
        <source>Tick a concept to start the first set</source>
        <translation>Haken Sie ein Konzept an, um die erste Menge zu beginnen</translation>
    </message>
    <message>
        <source>Except %1</source>
        <translation>Außer %1</translation>
    </message>
    <message>
        <source>Name of the condition, which becomes the heading of its column</source>
        <translation>Name der Erkrankung, der zur Überschrift ihrer Spalte wird</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Name der Menge</translation>
    </message>
    <message>
        <source>Delete the set “%1”? The answers for it leave the results, until you undo this.</source>
        <translation>Die Menge „%1“ löschen? Die Antworten dazu entfallen in den Ergebnissen, bis Sie dies rückgängig machen.</translation>
    </message>
    <message>
        <source>Open a model pack first.</source>
        <translation>Öffnen Sie zuerst ein Modellpaket.</translation>
    </message>
    <message>
        <source>Import concept ids</source>
        <translation>Konzept-IDs importieren</translation>
    </message>
    <message>
        <source>Lists of ids (*.csv *.txt *.json);;All files (*)</source>
        <translation>ID-Listen (*.csv *.txt *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading concept ids</source>
        <translation>Konzept-IDs werden gelesen</translation>
    </message>
    <message>
        <source>Some of the file was left out.</source>
        <translation>Ein Teil der Datei wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Export concept ids</source>
        <translation>Konzept-IDs exportieren</translation>
    </message>
    <message>
        <source>Lists of ids (*.csv *.txt *.json)</source>
        <translation>ID-Listen (*.csv *.txt *.json)</translation>
    </message>
    <message>
        <source>Writing concept ids</source>
        <translation>Konzept-IDs werden geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln id(s) to %1</source>
        <translation>
            <numerusform>%Ln ID nach %1 geschrieben</numerusform>
            <numerusform>%Ln IDs nach %1 geschrieben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ConceptsWorkspace</name>
    <message>
        <source>Trained only</source>
        <translation>Nur trainierte</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>How many examples it has been trained on</source>
        <translation>Mit wie vielen Beispielen es trainiert wurde</translation>
    </message>
    <message>
        <source>No concept matches. Loosen the search.</source>
        <translation>Kein Konzept passt. Erweitern Sie die Suche.</translation>
    </message>
    <message>
        <source>Assign a type…</source>
        <translation>Typ zuweisen…</translation>
    </message>
    <message>
        <source>To the selected concepts</source>
        <translation>Den ausgewählten Konzepten</translation>
    </message>
    <message>
        <source>Keep only these…</source>
        <translation>Nur diese behalten…</translation>
    </message>
    <message>
        <source>Save a smaller pack with only the listed concepts</source>
        <translation>Ein kleineres Paket nur mit den aufgelisteten Konzepten speichern</translation>
    </message>
    <message>
        <source>Add a hierarchy…</source>
        <translation>Hierarchie laden…</translation>
    </message>
    <message>
        <source>From a table with the columns cui and parent</source>
        <translation>Aus einer Tabelle mit den Spalten cui und parent</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln Konzept</numerusform>
            <numerusform>%Ln Konzepte</numerusform>
        </translation>
    </message>
    <message>
        <source>no type</source>
        <translation>kein Typ</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>untrainiert</translation>
    </message>
    <message>
        <source>Add is-a links from a table of cui and parent</source>
        <translation>Ist-ein-Beziehungen aus einer Tabelle mit cui und parent hinzufügen</translation>
    </message>
    <message>
        <source>Concept id</source>
        <translation>Konzept-ID</translation>
    </message>
    <message>
        <source>Parent id</source>
        <translation>ID des Oberkonzepts</translation>
    </message>
    <message>
        <source>Reading the hierarchy</source>
        <translation>Hierarchie wird gelesen</translation>
    </message>
    <message>
        <source>Select some concepts first.</source>
        <translation>Wählen Sie zuerst Konzepte aus.</translation>
    </message>
    <message>
        <source>Search by name or id</source>
        <translation>Nach Name oder ID suchen</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jeder Typ</translation>
    </message>
    <message>
        <source>Without a type</source>
        <translation>Ohne Typ</translation>
    </message>
</context>
<context>
    <name>catscope::Concordance</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>&amp;Open the Note</source>
        <translation>Die Notiz &amp;öffnen</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>Original Order</source>
        <translation>Ursprüngliche Reihenfolge</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Sorting and filtering lines</source>
        <translation>Zeilen werden sortiert und gefiltert</translation>
    </message>
    <message>
        <source>No line matches. Change or clear the filter.</source>
        <translation>Keine Zeile passt. Ändern oder leeren Sie den Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Export the lines</source>
        <translation>Die Zeilen exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exporting lines</source>
        <translation>Zeilen werden exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln line(s) to %1</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 geschrieben</numerusform>
            <numerusform>%Ln Zeilen nach %1 geschrieben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::CorpusShiftMonitor</name>
    <message>
        <source>These notes differ clearly from those that the model was trained on. It uses its defaults for them, and its earlier scores do not apply.</source>
        <translation>Diese Notizen unterscheiden sich deutlich von denen, mit denen das Modell trainiert wurde. Es verwendet für sie seine Vorgaben, und seine früheren Werte gelten nicht.</translation>
    </message>
</context>
<context>
    <name>catscope::DecisionPanel</name>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Remove relation</source>
        <translation>Relation entfernen</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Blind review: select words, then press A to link them.</source>
        <translation>Blinde Prüfung: Wählen Sie Wörter aus und drücken Sie A, um sie zu verknüpfen.</translation>
    </message>
    <message>
        <source>Click a link, or step through them with ← and →. Select other words to learn why they are not linked.</source>
        <translation>Klicken Sie auf eine Verknüpfung oder blättern Sie mit ← und →. Wählen Sie andere Wörter aus, um zu erfahren, warum sie nicht verknüpft sind.</translation>
    </message>
    <message>
        <source>Not in this model</source>
        <translation>Nicht in diesem Modell</translation>
    </message>
    <message>
        <source>The model’s link here was removed.</source>
        <translation>Die Verknüpfung des Modells an dieser Stelle wurde entfernt.</translation>
    </message>
    <message>
        <source>%1: %2 is %3</source>
        <translation>%1: %2 ist %3</translation>
    </message>
    <message>
        <source>%1, copied from the same words elsewhere. Press %2 to confirm it here.</source>
        <translation>%1, von denselben Wörtern an anderer Stelle übernommen. Drücken Sie %2, um es hier zu bestätigen.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Press 1 to accept the link with these values.</source>
        <translation>Drücken Sie 1, um die Verknüpfung mit diesen Werten anzunehmen.</translation>
    </message>
    <message>
        <source>Press 1 to confirm the values that have no ✓.</source>
        <translation>Drücken Sie 1, um die Werte ohne ✓ zu bestätigen.</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>Anstelle von %1</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
    <message>
        <source>With the model’s own settings this is not linked.</source>
        <translation>Mit den Einstellungen des Modells ist dies nicht verknüpft.</translation>
    </message>
    <message>
        <source>With the model’s own settings this is %1.</source>
        <translation>Mit den Einstellungen des Modells ist dies %1.</translation>
    </message>
</context>
<context>
    <name>catscope::DiagnosisConcordance</name>
    <message>
        <source>Mentions of the phrase</source>
        <translation>Nennungen der Phrase</translation>
    </message>
    <message>
        <source>Links that would change</source>
        <translation>Verknüpfungen, die sich ändern würden</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Link now</source>
        <translation>Bisherige Verknüpfung</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Neue Verknüpfung</translation>
    </message>
</context>
<context>
    <name>catscope::DiffModelChooser</name>
    <message>
        <source>A, before</source>
        <translation>A, vorher</translation>
    </message>
    <message>
        <source>B, after</source>
        <translation>B, nachher</translation>
    </message>
    <message>
        <source>Other pack…</source>
        <translation>Anderes Paket…</translation>
    </message>
    <message>
        <source>Other pack for %1</source>
        <translation>Anderes Paket für %1</translation>
    </message>
    <message>
        <source>%1 as it was opened</source>
        <translation>%1 beim Öffnen</translation>
    </message>
    <message>
        <source>Compare with a pack</source>
        <translation>Mit einem Paket vergleichen</translation>
    </message>
    <message>
        <source>The pack %1</source>
        <translation>Das Paket %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message numerus="yes">
        <source>F1 %1 on %Ln held-out note(s)</source>
        <translation>
            <numerusform>F1 %1 bei %Ln zurückgehaltenen Notiz</numerusform>
            <numerusform>F1 %1 bei %Ln zurückgehaltenen Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>no held-out note</source>
        <translation>keine zurückgehaltene Notiz</translation>
    </message>
    <message>
        <source>Scoring the versions</source>
        <translation>Versionen werden bewertet</translation>
    </message>
</context>
<context>
    <name>catscope::DiffPanel</name>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Link counts</source>
        <translation>Anzahl Verknüpfungen</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Show all concepts</source>
        <translation>Alle Konzepte zeigen</translation>
    </message>
    <message>
        <source>Pin as regression case</source>
        <translation>Als Regressionsfall anheften</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Check every later version against your decision on this mention</source>
        <translation>Jede spätere Version an Ihrer Entscheidung zu dieser Nennung prüfen</translation>
    </message>
    <message>
        <source>Pinned cases</source>
        <translation>Angeheftete Fälle</translation>
    </message>
    <message>
        <source>Pinned cases (%L1 of %L2 fail)</source>
        <translation>Angeheftete Fälle (%L1 von %L2 nicht bestanden)</translation>
    </message>
    <message>
        <source>Pinned cases (%L1)</source>
        <translation>Angeheftete Fälle (%L1)</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Wählen Sie A und B, dann „Vergleichen“.</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bei der Blindprüfung sind die Verknüpfungen des Modells verborgen.</translation>
    </message>
    <message>
        <source>They link every note in the same way.</source>
        <translation>Beide verknüpfen jede Notiz gleich.</translation>
    </message>
    <message>
        <source>Pinned. Every later version is checked against this decision.</source>
        <translation>Angeheftet. Jede spätere Version wird an dieser Entscheidung geprüft.</translation>
    </message>
</context>
<context>
    <name>catscope::DiffTables</name>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Concepts and types</source>
        <translation>Konzepte und Typen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Concept or type</source>
        <translation>Konzept oder Typ</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Count before</source>
        <translation>Anzahl vorher</translation>
    </message>
    <message>
        <source>Count after</source>
        <translation>Anzahl nachher</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>1 minus the cosine of the context vectors before and after</source>
        <translation>1 minus der Kosinus der Kontextvektoren vorher und nachher</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Wählen Sie A und B, dann „Vergleichen“.</translation>
    </message>
    <message>
        <source>%1 (type)</source>
        <translation>%1 (Typ)</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentCommands</name>
    <message>
        <source>Adding notes</source>
        <translation>Notizen werden hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s).</source>
        <translation>
            <numerusform>%Ln Notiz hinzugefügt.</numerusform>
            <numerusform>%Ln Notizen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s) with %L1 annotations.</source>
        <translation>
            <numerusform>%Ln Notiz mit %L1 Annotationen hinzugefügt.</numerusform>
            <numerusform>%Ln Notizen mit %L1 Annotationen hinzugefügt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DocumentListModel</name>
    <message>
        <source>Searching notes</source>
        <translation>Notizen werden durchsucht</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentListPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Weitere Filter</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Notes not started</source>
        <translation>Nicht begonnene Notizen</translation>
    </message>
    <message>
        <source>Notes in progress</source>
        <translation>Notizen in Arbeit</translation>
    </message>
    <message>
        <source>Notes finished</source>
        <translation>Abgeschlossene Notizen</translation>
    </message>
    <message>
        <source>With a link that is: %1</source>
        <translation>Mit Verknüpfung: %1</translation>
    </message>
    <message>
        <source>Any assertion</source>
        <translation>Jede Aussage</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patient %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln Konzept</numerusform>
            <numerusform>%Ln Konzepte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln Typ</numerusform>
            <numerusform>%Ln Typen</numerusform>
        </translation>
    </message>
    <message>
        <source>Links are limited to %1</source>
        <translation>Verknüpfungen sind auf %1 beschränkt</translation>
    </message>
    <message>
        <source>The project’s settings and the study’s concept sets define this filter.</source>
        <translation>Die Projekteinstellungen und die Konzeptmengen der Studie bestimmen diesen Filter.</translation>
    </message>
    <message>
        <source>Only “%1” is listed. Click to list all notes.</source>
        <translation>Nur „%1“ wird aufgelistet. Klicken Sie, um alle Notizen aufzulisten.</translation>
    </message>
    <message>
        <source>List all notes, not only “%1”</source>
        <translation>Alle Notizen auflisten, nicht nur „%1“</translation>
    </message>
    <message>
        <source>No note matches. Loosen the search.</source>
        <translation>Keine Notiz passt. Erweitern Sie die Suche.</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Noch keine Notizen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln note(s) finished</source>
        <translation>
            <numerusform>%L1 von %Ln Notiz abgeschlossen</numerusform>
            <numerusform>%L1 von %Ln Notizen abgeschlossen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation>In Notizen suchen</translation>
    </message>
    <message>
        <source>Concept name or id</source>
        <translation>Konzeptname oder ID</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jeder Typ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Meta-annotation value</source>
        <translation>Wert der Meta-Annotation</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>With a comment</source>
        <translation>Mit Kommentar</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentPane</name>
    <message>
        <source>Add to the notes</source>
        <translation>Zu den Notizen hinzufügen</translation>
    </message>
    <message>
        <source>Type or paste text here. Its links appear below.</source>
        <translation>Text hier eingeben oder einfügen. Seine Verknüpfungen erscheinen unten.</translation>
    </message>
    <message>
        <source>Text to link</source>
        <translation>Zu verknüpfender Text</translation>
    </message>
    <message>
        <source>Typed %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>Try some text</source>
        <translation>Text ausprobieren</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patient %1</translation>
    </message>
    <message>
        <source>Blind review is on, so no links are shown.</source>
        <translation>Die Blindprüfung ist an, daher werden keine Verknüpfungen gezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>Trying other settings: %Ln link(s) marked ◆</source>
        <translation>
            <numerusform>Einstellungen zur Probe: %Ln Verknüpfung mit ◆ markiert</numerusform>
            <numerusform>Einstellungen zur Probe: %Ln Verknüpfungen mit ◆ markiert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bracket below the words: %1. It is labelled where it differs.</source>
        <translation>Klammer unter den Wörtern: %1. Sie ist beschriftet, wo sie abweicht.</translation>
    </message>
    <message>
        <source>No longer linked under the settings being tried</source>
        <translation>Mit den Einstellungen zur Probe nicht mehr verknüpft</translation>
    </message>
    <message>
        <source>%1, copied and not confirmed</source>
        <translation>%1, übernommen und nicht bestätigt</translation>
    </message>
    <message>
        <source>Follows from a decision elsewhere</source>
        <translation>Folgt aus einer Entscheidung an anderer Stelle</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentView</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>catscope::EncoderForm</name>
    <message>
        <source>Learn from &amp;decisions too</source>
        <translation>Auch aus &amp;Entscheidungen lernen</translation>
    </message>
    <message>
        <source>Also train on &amp;masked words</source>
        <translation>Auch mit &amp;maskierten Wörtern</translation>
    </message>
    <message>
        <source>Top layers to tune</source>
        <translation>Abzustimmende obere Schichten</translation>
    </message>
    <message>
        <source>Top layers: </source>
        <translation>Obere Schichten: </translation>
    </message>
    <message>
        <source>Whole encoder</source>
        <translation>Ganzer Encoder</translation>
    </message>
    <message>
        <source>Tuning only the top layers is faster, and learns less.</source>
        <translation>Nur die oberen Schichten abzustimmen geht schneller, es wird aber weniger gelernt.</translation>
    </message>
    <message>
        <source>The encoder also learns to guess hidden words of the notes. It is slower.</source>
        <translation>Der Encoder lernt auch, verdeckte Wörter der Notizen zu erraten. Das dauert länger.</translation>
    </message>
    <message>
        <source>&amp;BERT model</source>
        <translation>BE&amp;RT-Modell</translation>
    </message>
    <message>
        <source>Choose the folder of a BERT model</source>
        <translation>Ordner eines BERT-Modells wählen</translation>
    </message>
    <message>
        <source>&amp;Other notes</source>
        <translation>&amp;Weitere Notizen</translation>
    </message>
    <message>
        <source>Choose more notes to train on</source>
        <translation>Weitere Notizen fürs Training wählen</translation>
    </message>
    <message>
        <source>Ste&amp;ps</source>
        <translation>&amp;Schritte</translation>
    </message>
    <message>
        <source>Empty: tune the model’s own encoder further</source>
        <translation>Leer: den Encoder des Modells weiter abstimmen</translation>
    </message>
    <message>
        <source>A folder with config.json, vocab.txt and model.safetensors</source>
        <translation>Ein Ordner mit config.json, vocab.txt und model.safetensors</translation>
    </message>
    <message>
        <source>Optional: more notes help</source>
        <translation>Optional: mehr Notizen helfen</translation>
    </message>
</context>
<context>
    <name>catscope::EncoderPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stopping after this step…</source>
        <translation>Hält nach diesem Schritt an…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep and link with it</source>
        <translation>Behalten und damit verknüpfen</translation>
    </message>
    <message>
        <source>The linker stays as it is. The concept picker uses the encoder at once, and the combined linker once it is fitted again.</source>
        <translation>Der Linker bleibt, wie er ist. Die Konzeptauswahl nutzt den Encoder sofort, der kombinierte Linker nach seiner nächsten Anpassung.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>The loss is drawn here as the encoder learns.</source>
        <translation>Hier wird der Verlust gezeichnet, während der Encoder lernt.</translation>
    </message>
    <message>
        <source>Train the encoder</source>
        <translation>Encoder trainieren</translation>
    </message>
    <message>
        <source>A BERT model learns from this project’s notes to tell a name’s meanings apart by their context. It needs no labels. The manual says how to get a model, and recommends SapBERT.</source>
        <translation>Ein BERT-Modell lernt aus den Notizen dieses Projekts, die Bedeutungen eines Namens am Kontext zu unterscheiden. Es braucht keine Labels. Das Handbuch erklärt, wie Sie ein Modell bekommen, und empfiehlt SapBERT.</translation>
    </message>
    <message>
        <source>An earlier run is saved. It goes on if the notes and settings are the same.</source>
        <translation>Ein früherer Lauf ist gespeichert. Er wird fortgesetzt, wenn Notizen und Einstellungen gleich sind.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Training the encoder</source>
        <translation>Encoder wird trainiert</translation>
    </message>
    <message>
        <source>Tuned on %1.</source>
        <translation>Abgestimmt auf %1.</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Running mean</source>
        <translation>Gleitendes Mittel</translation>
    </message>
    <message>
        <source>Stopped. Resume goes on from here.</source>
        <translation>Angehalten. „Fortsetzen“ macht hier weiter.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Tuned the encoder on %1</source>
        <translation>Encoder abgestimmt auf %1</translation>
    </message>
    <message>
        <source>Keeping the encoder</source>
        <translation>Encoder wird übernommen</translation>
    </message>
    <message>
        <source>The encoder is now part of the model.</source>
        <translation>Der Encoder ist jetzt Teil des Modells.</translation>
    </message>
</context>
<context>
    <name>catscope::ErrorsWorkspace</name>
    <message>
        <source>Include training documents</source>
        <translation>Trainingsdokumente einbeziehen</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Optimize</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Use the project’s decisions</source>
        <translation>Entscheidungen des Projekts verwenden</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Erneut analysieren</translation>
    </message>
    <message>
        <source>Open a gold file…</source>
        <translation>Referenzdatei öffnen…</translation>
    </message>
    <message>
        <source>Open a gold file</source>
        <translation>Referenzdatei öffnen</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bei der Blindprüfung sind die Verknüpfungen des Modells verborgen.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>Analysing errors</source>
        <translation>Fehler werden analysiert</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Add documents under Annotate, or open a gold file.</source>
        <translation>Fügen Sie unter „Annotieren“ Dokumente hinzu, oder öffnen Sie eine Referenzdatei.</translation>
    </message>
    <message>
        <source>No error and no suspect link was found.</source>
        <translation>Kein Fehler und keine verdächtige Verknüpfung gefunden.</translation>
    </message>
    <message>
        <source>Locking the test set</source>
        <translation>Testmenge wird gesperrt</translation>
    </message>
    <message>
        <source>Too few documents have decisions that the model was not trained on. Review more.</source>
        <translation>Zu wenige Dokumente haben Entscheidungen, mit denen das Modell nicht trainiert wurde. Prüfen Sie mehr.</translation>
    </message>
</context>
<context>
    <name>catscope::EvidencePanel</name>
    <message>
        <source>Suggested %1: %2</source>
        <translation>Vorschlag für %1: %2</translation>
    </message>
</context>
<context>
    <name>catscope::ExamplesPanel</name>
    <message>
        <source>Nearest training examples</source>
        <translation>Ähnlichste Trainingsbeispiele</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Nearest training examples of %1</source>
        <translation>Ähnlichste Trainingsbeispiele für %1</translation>
    </message>
    <message>
        <source>Training met no mention of it, so it is judged by its names.</source>
        <translation>Im Training kam keine Nennung davon vor, daher wird es nach seinen Namen beurteilt.</translation>
    </message>
    <message>
        <source>They stand in notes that this project does not have. A model keeps their vectors, and never their words.</source>
        <translation>Sie stehen in Notizen, die dieses Projekt nicht hat. Ein Modell speichert ihre Vektoren, nie ihre Wörter.</translation>
    </message>
</context>
<context>
    <name>catscope::ExplanationPanel</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Steps to the score</source>
        <translation>Schritte zum Score</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Similarity in each window</source>
        <translation>Ähnlichkeit je Fenster</translation>
    </message>
    <message>
        <source>Double-click a candidate to link it instead.</source>
        <translation>Doppelklicken Sie auf einen Kandidaten, um stattdessen ihn zu verknüpfen.</translation>
    </message>
    <message>
        <source>Type similarity</source>
        <translation>Typähnlichkeit</translation>
    </message>
    <message>
        <source>Type weight</source>
        <translation>Typgewicht</translation>
    </message>
    <message>
        <source>Numbers and plots</source>
        <translation>Zahlen und Diagramme</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why not linked</source>
        <translation>Warum nicht verknüpft</translation>
    </message>
    <message>
        <source>The model links this to %1, but the project’s filter leaves that concept out.</source>
        <translation>Das Modell verknüpft dies mit %1, aber der Filter des Projekts schließt dieses Konzept aus.</translation>
    </message>
    <message>
        <source>The model links this to %1.</source>
        <translation>Das Modell verknüpft dies mit %1.</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>Der Score von %1</translation>
    </message>
    <message>
        <source>In the note, blue ▲ words pull towards %1 and orange ▼ words away.</source>
        <translation>In der Notiz sprechen blaue ▲ Wörter für %1 und orange ▼ Wörter dagegen.</translation>
    </message>
    <message>
        <source>In the note, blue ▲ words pull towards %1 and orange ▼ words towards %2.</source>
        <translation>In der Notiz sprechen blaue ▲ Wörter für %1 und orange ▼ Wörter für %2.</translation>
    </message>
    <message>
        <source>Best candidate</source>
        <translation>Bester Kandidat</translation>
    </message>
    <message>
        <source>Other candidates</source>
        <translation>Andere Kandidaten</translation>
    </message>
    <message>
        <source>Mixing curve</source>
        <translation>Mischkurve</translation>
    </message>
</context>
<context>
    <name>catscope::ExportDialog</name>
    <message>
        <source>Include &amp;suggestions that nobody has reviewed</source>
        <translation>Auch ungeprüfte &amp;Vorschläge</translation>
    </message>
    <message>
        <source>Include notes that nobody has &amp;worked on</source>
        <translation>Auch unbearbeitete &amp;Notizen</translation>
    </message>
    <message>
        <source>Include a &amp;locked test sample, on which no model may be trained</source>
        <translation>Eine &amp;gesperrte Teststichprobe einschließen, mit der kein Modell trainiert werden darf</translation>
    </message>
    <message>
        <source>Export annotations</source>
        <translation>Annotationen exportieren</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Partly reviewed notes are marked as such. The file holds the words of the notes.</source>
        <translation>Teilweise geprüfte Notizen sind als solche gekennzeichnet. Die Datei enthält den Wortlaut der Notizen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ist schon vorhanden.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>catscope::ExtractionConfigDialog</name>
    <message>
        <source>Kinds of relation</source>
        <translation>Arten von Relationen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Works &amp;against the effect</source>
        <translation>&amp;Hemmt die Wirkung</translation>
    </message>
    <message>
        <source>Types that can be the cause</source>
        <translation>Mögliche Typen der Ursache</translation>
    </message>
    <message>
        <source>Types that can be the effect</source>
        <translation>Mögliche Typen der Wirkung</translation>
    </message>
    <message>
        <source>Which relations to seek</source>
        <translation>Gesuchte Relationen</translation>
    </message>
    <message>
        <source>&amp;Called</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Marked as</source>
        <translation>&amp;Markiert als</translation>
    </message>
    <message>
        <source>With no type ticked, any concept will do. A pair is of the first kind that its types allow.</source>
        <translation>Ist kein Typ angehakt, passt jedes Konzept. Ein Paar gehört zur ersten Art, die seine Typen zulassen.</translation>
    </message>
    <message>
        <source>Find relations</source>
        <translation>Relationen suchen</translation>
    </message>
    <message>
        <source>A&amp;dd a kind</source>
        <translation>Neue &amp;Art</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Sentences in a window</source>
        <translation>&amp;Sätze je Fenster</translation>
    </message>
    <message>
        <source>&amp;Word vectors</source>
        <translation>&amp;Wortvektoren</translation>
    </message>
    <message>
        <source>File of labelled notes</source>
        <translation>Datei mit gelabelten Notizen</translation>
    </message>
    <message>
        <source>Choose notes with relations</source>
        <translation>Notizen mit Relationen wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Give each kind of relation a name, such as “causes”.</source>
        <translation>Geben Sie jeder Art von Relation einen Namen, etwa „causes“.</translation>
    </message>
    <message>
        <source>Name of the relation</source>
        <translation>Name der Relation</translation>
    </message>
    <message>
        <source>Its name, or a label such as CID</source>
        <translation>Ihr Name oder ein Label wie CID</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Mean, rare words weigh more</source>
        <translation>Mittelwert, seltene Wörter zählen mehr</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Optional: PubTator, a trainer export or brat</source>
        <translation>Optional: PubTator, Trainer-Export oder brat</translation>
    </message>
</context>
<context>
    <name>catscope::FileCommands</name>
    <message>
        <source>Open &amp;Model Pack…</source>
        <translation>&amp;Modellpaket öffnen…</translation>
    </message>
    <message>
        <source>Open a model pack</source>
        <translation>Modellpaket öffnen</translation>
    </message>
    <message>
        <source>New Mo&amp;del…</source>
        <translation>Neues Mo&amp;dell…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Catscope projects (*.catscope)</source>
        <translation>Catscope-Projekte (*.catscope)</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Add Notes…</source>
        <translation>Notizen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add notes</source>
        <translation>Notizen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Type or Paste Text</source>
        <translation>&amp;Text eingeben oder einfügen</translation>
    </message>
    <message>
        <source>&amp;Save Model as Pack…</source>
        <translation>Modell als Paket &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Open Model &amp;Folder…</source>
        <translation>Modell&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>Open an unpacked model pack</source>
        <translation>Entpacktes Modellpaket öffnen</translation>
    </message>
    <message>
        <source>Add a Fo&amp;lder of Notes…</source>
        <translation>O&amp;rdner mit Notizen hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder of notes</source>
        <translation>Ordner mit Notizen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Export Annotations…</source>
        <translation>Annotationen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>catscope::GBertTrainingPanel</name>
    <message>
        <source>Use the &amp;ontology</source>
        <translation>&amp;Ontologie nutzen</translation>
    </message>
    <message>
        <source>&amp;Pre-train</source>
        <translation>&amp;Vortrainieren</translation>
    </message>
    <message>
        <source>&amp;Also score it without these</source>
        <translation>Auch ohne diese be&amp;werten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Score on these visits</source>
        <translation>An diesen Besuchen bewerten</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>Drugs both recommended and given, as a share of those that are either.</source>
        <translation>Arzneimittel, die empfohlen und gegeben wurden, als Anteil derer, die empfohlen oder gegeben wurden.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>PR-AUC</source>
        <translation>PR-AUC</translation>
    </message>
    <message>
        <source>The average precision of the ranked drugs.</source>
        <translation>Die mittlere Precision der Rangfolge der Arzneimittel.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>The 95% intervals come from a bootstrap by patient.</source>
        <translation>Die 95%-Intervalle stammen aus einem Bootstrap nach Patienten.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>The loss is drawn here as the network learns.</source>
        <translation>Hier wird der Verlust gezeichnet, während das Netz lernt.</translation>
    </message>
    <message>
        <source>Validation PR-AUC</source>
        <translation>PR-AUC der Validierung</translation>
    </message>
    <message>
        <source>A fifth of the returning patients choose the best epoch.</source>
        <translation>An einem Fünftel der wiederkehrenden Patienten wird die beste Epoche gewählt.</translation>
    </message>
    <message>
        <source>Another fifth is kept for these scores.</source>
        <translation>Ein weiteres Fünftel bleibt für diese Scores reserviert.</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Runden:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Seed:</translation>
    </message>
    <message>
        <source>It trains three more networks, which takes about three times as long in all.</source>
        <translation>Trainiert drei weitere Netze, was insgesamt etwa dreimal so lange dauert.</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Save the medication model</source>
        <translation>Medikationsmodell speichern</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Read some visits to train on.</source>
        <translation>Lesen Sie Besuche für das Training ein.</translation>
    </message>
    <message>
        <source>Scores when it was trained</source>
        <translation>Scores beim Training</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 exists. Replace it once training has ended?</source>
        <translation>%1 ist schon vorhanden. Nach dem Training ersetzen?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Training G-BERT</source>
        <translation>G-BERT wird trainiert</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Stopped. With the same visits and settings, Resume goes on from here.</source>
        <translation>Angehalten. Mit denselben Besuchen und Einstellungen macht „Fortsetzen“ hier weiter.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewertung läuft</translation>
    </message>
    <message>
        <source>Scores on these visits</source>
        <translation>Scores bei diesen Besuchen</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Feinabstimmung</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Vortraining</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %Ln visit(s) of test patients</source>
        <translation>
            <numerusform>%1, für %Ln Besuch von Testpatienten</numerusform>
            <numerusform>%1, für %Ln Besuche von Testpatienten</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the trained model is saved</source>
        <translation>Speicherort des trainierten Modells</translation>
    </message>
</context>
<context>
    <name>catscope::GridSearchPanel</name>
    <message>
        <source>Settings and their scores</source>
        <translation>Einstellungen und ihre Scores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Types help on these decisions</source>
        <translation>Typen helfen bei diesen Entscheidungen</translation>
    </message>
    <message>
        <source>Types do not clearly help on these decisions</source>
        <translation>Typen helfen bei diesen Entscheidungen nicht eindeutig</translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>Best without types</source>
        <translation>Beste ohne Typen</translation>
    </message>
    <message>
        <source>Best with types</source>
        <translation>Beste mit Typen</translation>
    </message>
    <message>
        <source>Use the best mix</source>
        <translation>Beste Mischung nutzen</translation>
    </message>
    <message>
        <source>Use the best settings without types</source>
        <translation>Beste Einstellungen ohne Typen nutzen</translation>
    </message>
    <message>
        <source>F1 while fitting</source>
        <translation>F1 beim Anpassen</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95-%-Intervall: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester Wert</translation>
    </message>
    <message>
        <source>Now, best</source>
        <translation>Aktuell, bester Wert</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>On the notes used for fitting, the best cell has F1 %1. The baseline without types has %2.</source>
        <translation>Bei den zur Anpassung verwendeten Notizen hat die beste Zelle F1 %1. Die Basis ohne Typen hat %2.</translation>
    </message>
</context>
<context>
    <name>catscope::HierarchyTree</name>
    <message>
        <source>All concepts</source>
        <translation>Alle Konzepte</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
</context>
<context>
    <name>catscope::HighlightedDocumentsView</name>
    <message>
        <source>Text of the notes</source>
        <translation>Text der Notizen</translation>
    </message>
</context>
<context>
    <name>catscope::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Bisher ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Double-click a step to go to its place.</source>
        <translation>Ein Doppelklick auf einen Schritt führt zu seiner Stelle.</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig gemacht</translation>
    </message>
</context>
<context>
    <name>catscope::ImportPreviewDialog</name>
    <message>
        <source>Date order</source>
        <translation>Datumsreihenfolge</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Aus den Angaben erkennen</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Add the notes</source>
        <translation>Notizen hinzufügen</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>&amp;Name of the note</source>
        <translation>&amp;Name der Notiz</translation>
    </message>
    <message>
        <source>&amp;Patient id</source>
        <translation>&amp;Patienten-ID</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Date &amp;order</source>
        <translation>Datums&amp;reihenfolge</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>(number the rows)</source>
        <translation>(Zeilen nummerieren)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
</context>
<context>
    <name>catscope::LatticeView</name>
    <message>
        <source>The best path of types through the sentence</source>
        <translation>Der beste Pfad der Typen durch den Satz</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>Probability: %L1</source>
        <translation>Wahrscheinlichkeit: %L1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
</context>
<context>
    <name>catscope::LinkLegend</name>
    <message>
        <source>Legend of this note</source>
        <translation>Legende dieser Notiz</translation>
    </message>
    <message>
        <source>Click an entry to pick out its links; click it again to show all.</source>
        <translation>Klicken Sie auf einen Eintrag, um seine Verknüpfungen hervorzuheben, und erneut, um alle zu zeigen.</translation>
    </message>
    <message>
        <source>In no set</source>
        <translation>In keiner Menge</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
</context>
<context>
    <name>catscope::LinkSettingsPanel</name>
    <message>
        <source>Settings that change links</source>
        <translation>Einstellungen, die Verknüpfungen ändern</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Apply to the model</source>
        <translation>Aufs Modell anwenden</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
    </message>
    <message>
        <source>Select a setting and change its value. The links that would change are listed here, and the model stays as it is until you apply.</source>
        <translation>Wählen Sie eine Einstellung, und ändern Sie ihren Wert. Hier erscheinen die Verknüpfungen, die sich ändern würden; das Modell bleibt bis zum Anwenden unverändert.</translation>
    </message>
    <message>
        <source>Previewing the settings</source>
        <translation>Vorschau der Einstellungen</translation>
    </message>
</context>
<context>
    <name>catscope::MainWindow</name>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Phrasen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Medication</source>
        <translation>Medikation</translation>
    </message>
    <message>
        <source>Choose the pack…</source>
        <translation>Paket wählen…</translation>
    </message>
    <message>
        <source>Your annotations are all here. Where is the pack now?</source>
        <translation>Ihre Annotationen sind alle da. Wo liegt das Paket jetzt?</translation>
    </message>
    <message>
        <source>Open a model pack to get links and their reasons.</source>
        <translation>Öffnen Sie ein Modellpaket, um Verknüpfungen und ihre Gründe zu sehen.</translation>
    </message>
    <message>
        <source>This is an approximation, and its links differ from MedCAT’s: the pack %1.</source>
        <translation>Dies ist eine Näherung, deren Verknüpfungen von denen in MedCAT abweichen: Das Paket %1.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Search Notes</source>
        <translation>Notizen durch&amp;suchen</translation>
    </message>
    <message>
        <source>This Link’s &amp;Concept</source>
        <translation>&amp;Konzept dieser Verknüpfung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Catscope</source>
        <translation>Über &amp;Catscope</translation>
    </message>
    <message>
        <source>About Catscope</source>
        <translation>Über Catscope</translation>
    </message>
    <message>
        <source>Catscope %1

Links clinical text to concepts with MedCAT model packs, and shows why.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Catscope %1

Verknüpft klinischen Text mithilfe von MedCAT-Modellpaketen mit Konzepten und zeigt, warum.

Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Person…</source>
        <translation>Mit anderer &amp;Person vergleichen…</translation>
    </message>
    <message>
        <source>Project &amp;Settings…</source>
        <translation>Projekt&amp;einstellungen…</translation>
    </message>
    <message>
        <source>Catscope</source>
        <translation>Catscope</translation>
    </message>
    <message>
        <source>%1 – Catscope</source>
        <translation>%1 – Catscope</translation>
    </message>
</context>
<context>
    <name>catscope::ManualWindow</name>
    <message>
        <source>Catscope manual</source>
        <translation>Catscope-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
</context>
<context>
    <name>catscope::MatchScoresPanel</name>
    <message>
        <source>Development scores</source>
        <translation>Entwicklungswerte</translation>
    </message>
    <message>
        <source>Test scores</source>
        <translation>Testwerte</translation>
    </message>
    <message>
        <source>Set aside a test set</source>
        <translation>Testmenge zurücklegen</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Development documents</source>
        <translation>Entwicklungsdokumente</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>There is nothing to score. Review some documents, or open a gold file.</source>
        <translation>Es gibt nichts zu bewerten. Prüfen Sie einige Dokumente, oder öffnen Sie eine Referenzdatei.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s). Causes and previews come from these, so a fix gains more here than on new documents.</source>
        <translation>
            <numerusform>%Ln Dokument. Ursachen und Vorschauen stammen daraus; eine Korrektur bringt hier also mehr als bei neuen Dokumenten.</numerusform>
            <numerusform>%Ln Dokumente. Ursachen und Vorschauen stammen daraus; eine Korrektur bringt hier also mehr als bei neuen Dokumenten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s) that are only scored. Their errors are not shown.</source>
        <translation>
            <numerusform>%Ln Dokument, das nur bewertet wird. Die Fehler darin werden nicht gezeigt.</numerusform>
            <numerusform>%Ln Dokumente, die nur bewertet werden. Die Fehler darin werden nicht gezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is none. Set aside about a fifth of the annotated documents before you fix errors, to measure the gain on documents that no fix was made for.</source>
        <translation>Es gibt keine. Legen Sie etwa ein Fünftel der annotierten Dokumente zurück, bevor Sie Fehler beheben, um den Gewinn an Dokumenten zu messen, für die keine Korrektur gemacht wurde.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)</source>
        <translation>JSON, mit dem Wortlaut jedes Fehlers (*.json);;CSV der Werte (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>catscope::MedicationWorkspace</name>
    <message>
        <source>MIMIC or Synthea folder…</source>
        <translation>MIMIC- oder Synthea-Ordner…</translation>
    </message>
    <message>
        <source>Table of visits…</source>
        <translation>Tabelle mit Besuchen…</translation>
    </message>
    <message>
        <source>This project’s notes…</source>
        <translation>Notizen dieses Projekts…</translation>
    </message>
    <message>
        <source>Open a trained model…</source>
        <translation>Trainiertes Modell öffnen…</translation>
    </message>
    <message>
        <source>Study which drugs follow which diagnoses</source>
        <translation>Untersuchen Sie, welche Arzneimittel auf welche Diagnosen folgen</translation>
    </message>
    <message>
        <source>G-BERT learns from coded visit histories to rank the drugs of a visit. Choose where the visits come from.</source>
        <translation>G-BERT lernt aus codierten Besuchsverläufen, die Arzneimittel eines Besuchs in eine Rangfolge zu bringen. Wählen Sie, woher die Besuche kommen.</translation>
    </message>
    <message>
        <source>Read visits</source>
        <translation>Besuche einlesen</translation>
    </message>
    <message>
        <source>Training and scores</source>
        <translation>Training und Scores</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>This is a research tool. It is not for decisions on anyone’s care.</source>
        <translation>Dies ist ein Forschungswerkzeug. Es ist nicht für Behandlungsentscheidungen bestimmt.</translation>
    </message>
    <message>
        <source>Open a model pack and add notes first. Their links become the codes.</source>
        <translation>Öffnen Sie zuerst ein Modellpaket und fügen Sie Notizen hinzu. Deren Verknüpfungen werden zu den Codes.</translation>
    </message>
    <message>
        <source>Choose the folder of MIMIC’s or Synthea’s tables</source>
        <translation>Ordner mit den Tabellen von MIMIC oder Synthea wählen</translation>
    </message>
    <message>
        <source>Choose a table with a row for each code</source>
        <translation>Tabelle mit einer Zeile je Code wählen</translation>
    </message>
    <message>
        <source>Reading visits</source>
        <translation>Besuche werden eingelesen</translation>
    </message>
    <message>
        <source>Open a medication model</source>
        <translation>Medikationsmodell öffnen</translation>
    </message>
    <message>
        <source>Opening the medication model</source>
        <translation>Medikationsmodell wird geöffnet</translation>
    </message>
    <message>
        <source>No visits have been read</source>
        <translation>Keine Besuche eingelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remark(s)…</source>
        <translation>
            <numerusform>%Ln Anmerkung…</numerusform>
            <numerusform>%Ln Anmerkungen…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::MetaAnnotationForm</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
</context>
<context>
    <name>catscope::MetaAnnotationModel</name>
    <message>
        <source>NO</source>
        <comment>label above a negated mention</comment>
        <translation>NEIN</translation>
    </message>
    <message>
        <source>FAMILY</source>
        <comment>label above a mention about another person</comment>
        <translation>FAMILIE</translation>
    </message>
    <message>
        <source>PAST</source>
        <comment>label above a historical mention</comment>
        <translation>FRÜHER</translation>
    </message>
    <message>
        <source>IF</source>
        <comment>label above a hypothetical mention</comment>
        <translation>FALLS</translation>
    </message>
    <message>
        <source>MAYBE</source>
        <comment>label above an uncertain mention</comment>
        <translation>EVTL.</translation>
    </message>
</context>
<context>
    <name>catscope::MetaScoresPanel</name>
    <message>
        <source>Meta-annotations</source>
        <translation>Meta-Annotationen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 before</source>
        <translation>F1 davor</translation>
    </message>
    <message>
        <source>Confirmed %1</source>
        <translation>Bestätigt: %1</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
</context>
<context>
    <name>catscope::MissListPage</name>
    <message>
        <source>Probable misses</source>
        <translation>Vermutlich übersehen</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Proposed concept</source>
        <translation>Vorgeschlagenes Konzept</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Why it is listed</source>
        <translation>Grund der Auflistung</translation>
    </message>
    <message>
        <source>These phrases are not linked. Accepting one links it in every note.</source>
        <translation>Diese Phrasen sind nicht verknüpft. Wenn Sie eine annehmen, wird sie in jeder Notiz verknüpft.</translation>
    </message>
    <message>
        <source>This project validates its pack. Mark missed mentions in Annotate.</source>
        <translation>Dieses Projekt validiert sein Paket. Markieren Sie übersehene Nennungen unter „Annotieren“.</translation>
    </message>
    <message>
        <source>No probable miss is left. Try the queue.</source>
        <translation>Nichts vermutlich Übersehenes mehr. Versuchen Sie die Warteschlange.</translation>
    </message>
    <message>
        <source>Searching the notes…</source>
        <translation>Notizen werden durchsucht…</translation>
    </message>
</context>
<context>
    <name>catscope::ModelInfoPages</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Edit and preview the settings that change links under Errors &gt; Settings.</source>
        <translation>Einstellungen, die Verknüpfungen ändern, bearbeiten Sie mit Vorschau unter Fehler &gt; Einstellungen.</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>Not one of MedCAT’s own settings. It is kept, and has no effect here.</source>
        <translation>Keine Einstellung von MedCAT selbst. Sie bleibt erhalten und hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>%L1 concepts, of which %L2 are trained; %L3 names; %L4 types.</source>
        <translation>%L1 Konzepte, davon %L2 trainiert; %L3 Namen; %L4 Typen.</translation>
    </message>
    <message>
        <source>%L1 word vectors of %L2 dimensions.</source>
        <translation>%L1 Wortvektoren mit %L2 Dimensionen.</translation>
    </message>
    <message>
        <source>Run: %1.</source>
        <translation>Ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Not run: %1, %2.</source>
        <translation>Nicht ausgeführt: %1, %2.</translation>
    </message>
    <message>
        <source>Changes since the pack was opened</source>
        <translation>Änderungen seit dem Öffnen des Pakets</translation>
    </message>
    <message>
        <source>The pack’s own card</source>
        <translation>Die eigene Karte des Pakets</translation>
    </message>
</context>
<context>
    <name>catscope::ModelSession</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opened the pack %1</source>
        <translation>Paket %1 geöffnet</translation>
    </message>
    <message>
        <source>The model pack is no longer at %1.</source>
        <translation>Das Modellpaket liegt nicht mehr unter %1.</translation>
    </message>
    <message>
        <source>%1 is not the same pack that this project has used.</source>
        <translation>%1 ist nicht das Paket, das dieses Projekt verwendet hat.</translation>
    </message>
    <message>
        <source>The model pack was not opened.</source>
        <translation>Das Modellpaket wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Linking notes</source>
        <translation>Notizen werden verknüpft</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so this edit was not made. Please repeat it.</source>
        <translation>Das Modell hat sich inzwischen geändert, daher wurde diese Änderung nicht ausgeführt. Bitte wiederholen Sie sie.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Modell wird geändert</translation>
    </message>
    <message>
        <source>Set the two-step linker: midpoint %L1, sharpness %L2, threshold %L3</source>
        <translation>Zweistufigen Linker eingestellt: Mittelpunkt %L1, Steilheit %L2, Schwelle %L3</translation>
    </message>
    <message>
        <source>Set the %1 linker: threshold %L2</source>
        <translation>Linker „%1“ eingestellt: Schwelle %L2</translation>
    </message>
    <message>
        <source>Returned to model version %1</source>
        <translation>Zu Modellversion %1 zurückgekehrt</translation>
    </message>
</context>
<context>
    <name>catscope::ModelWorkspace</name>
    <message>
        <source>Opening the model…</source>
        <translation>Modell wird geöffnet…</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Öffnen Sie ein MedCAT-Modellpaket</translation>
    </message>
    <message>
        <source>This workspace shows and changes a model.</source>
        <translation>Dieser Arbeitsbereich zeigt und ändert ein Modell.</translation>
    </message>
</context>
<context>
    <name>catscope::NavigationActions</name>
    <message>
        <source>&amp;Next Link</source>
        <translation>&amp;Nächste Verknüpfung</translation>
    </message>
    <message>
        <source>&amp;Previous Link</source>
        <translation>&amp;Vorige Verknüpfung</translation>
    </message>
    <message>
        <source>Next &amp;Unreviewed</source>
        <translation>Nächste &amp;ungeprüfte</translation>
    </message>
    <message>
        <source>Next N&amp;ote</source>
        <translation>Nächste N&amp;otiz</translation>
    </message>
    <message>
        <source>Previous No&amp;te</source>
        <translation>Vorige No&amp;tiz</translation>
    </message>
    <message>
        <source>All notes are finished. Go to Train to let the model learn from them.</source>
        <translation>Alle Notizen sind abgeschlossen. Unter Trainieren kann das Modell daraus lernen.</translation>
    </message>
    <message>
        <source>No other note in the list is left to review.</source>
        <translation>In der Liste ist keine weitere Notiz zu prüfen.</translation>
    </message>
    <message>
        <source>All links in this note are reviewed. Add any that were missed, then press F to finish it.</source>
        <translation>Alle Verknüpfungen dieser Notiz sind geprüft. Ergänzen Sie fehlende, und schließen Sie sie dann mit F ab.</translation>
    </message>
</context>
<context>
    <name>catscope::NewModelDialog</name>
    <message>
        <source>Start from</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Notes in files</source>
        <translation>Notizen in Dateien</translation>
    </message>
    <message>
        <source>No notes</source>
        <translation>Keine Notizen</translation>
    </message>
    <message>
        <source>Save a smaller model</source>
        <translation>Kleineres Modell speichern</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>What was built</source>
        <translation>Was erstellt wurde</translation>
    </message>
    <message numerus="yes">
        <source>The new pack will have only the %Ln listed concept(s), with their training.</source>
        <translation>
            <numerusform>Das neue Paket enthält nur %Ln aufgelistetes Konzept, samt Training.</numerusform>
            <numerusform>Das neue Paket enthält nur die %Ln aufgelisteten Konzepte, samt Training.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a pack that MedCAT loads, from a list of concepts and your own notes.</source>
        <translation>Erstellen Sie aus einer Liste von Konzepten und Ihren eigenen Notizen ein Paket, das MedCAT laden kann.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>The open model, %1</source>
        <translation>Das offene Modell, %1</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln open note(s)</source>
        <translation>
            <numerusform>%Ln offene Notiz</numerusform>
            <numerusform>Die %Ln offenen Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>S&amp;tart from</source>
        <translation>Aus&amp;gehen von</translation>
    </message>
    <message>
        <source>&amp;Concepts</source>
        <translation>&amp;Konzepte</translation>
    </message>
    <message>
        <source>Choose a terminology</source>
        <translation>Terminologie wählen</translation>
    </message>
    <message>
        <source>Terminologies (*.csv *.tsv *.xlsx *.obo *.rrf *.RRF *.txt *.gz);;All files (*)</source>
        <translation>Terminologien (*.csv *.tsv *.xlsx *.obo *.rrf *.RRF *.txt *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;UMLS sources</source>
        <translation>&amp;UMLS-Quellen</translation>
    </message>
    <message>
        <source>Code &amp;map</source>
        <translation>Code-&amp;Zuordnung</translation>
    </message>
    <message>
        <source>Choose a map from concepts to codes</source>
        <translation>Zuordnung von Konzepten zu Codes wählen</translation>
    </message>
    <message>
        <source>Code s&amp;ystem</source>
        <translation>Codes&amp;ystem</translation>
    </message>
    <message>
        <source>&amp;Reference set</source>
        <translation>&amp;Reference Set</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>&amp;Lernen aus</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>Choose notes</source>
        <translation>Notizen wählen</translation>
    </message>
    <message>
        <source>&amp;Word vectors</source>
        <translation>&amp;Wortvektoren</translation>
    </message>
    <message>
        <source>Choose word vectors</source>
        <translation>Wortvektoren wählen</translation>
    </message>
    <message>
        <source>Word vectors (*.txt *.vec *.bin *.gz);;All files (*)</source>
        <translation>Wortvektoren (*.txt *.vec *.bin *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>s&amp;paCy model</source>
        <translation>spa&amp;Cy-Modell</translation>
    </message>
    <message>
        <source>The folder of the spaCy model</source>
        <translation>Ordner des spaCy-Modells</translation>
    </message>
    <message>
        <source>Save &amp;as</source>
        <translation>Speichern &amp;als</translation>
    </message>
    <message>
        <source>Save the model as a pack</source>
        <translation>Modell als Paket speichern</translation>
    </message>
    <message>
        <source>Choose a terminology. A table needs the columns cui and name.</source>
        <translation>Wählen Sie eine Terminologie. Eine Tabelle braucht die Spalten cui und name.</translation>
    </message>
    <message>
        <source>Write each column as ROLE=HEADING, such as name=str.</source>
        <translation>Schreiben Sie jede Spalte als ROLLE=ÜBERSCHRIFT, etwa name=str.</translation>
    </message>
    <message>
        <source>Choose some notes. The model learns from them what each concept’s context is like.</source>
        <translation>Wählen Sie Notizen. Aus ihnen lernt das Modell, wie der Kontext jedes Konzepts aussieht.</translation>
    </message>
    <message>
        <source>Save it under a new name that ends in .zip.</source>
        <translation>Speichern Sie es unter einem neuen Namen, der auf .zip endet.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Unter %1 liegt nichts.</translation>
    </message>
    <message>
        <source>The model will use the combined linker, which needs no training.</source>
        <translation>Das Modell wird den Linker „combined“ verwenden, der kein Training braucht.</translation>
    </message>
    <message>
        <source>The pack will hold single words that occur in %1 or more notes, but no text, name or number.</source>
        <translation>Das Paket enthält einzelne Wörter, die in %1 oder mehr Notizen vorkommen, aber keinen Text, Namen und keine Nummer.</translation>
    </message>
    <message>
        <source>Building a model</source>
        <translation>Modell wird erstellt</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1 and checked it.</source>
        <translation>%1 gespeichert und überprüft.</translation>
    </message>
    <message>
        <source>Open the model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>CSV, XLSX, OBO, MRCONSO.RRF or sct2_Description…</source>
        <translation>CSV, XLSX, OBO, MRCONSO.RRF oder sct2_Description…</translation>
    </message>
    <message>
        <source>Optional: other headings, such as cui=code, name=str</source>
        <translation>Optional: andere Überschriften, etwa cui=code, name=str</translation>
    </message>
    <message>
        <source>Language code</source>
        <translation>Sprachcode</translation>
    </message>
    <message>
        <source>All, or such as SNOMEDCT_US, MSH</source>
        <translation>Alle, oder etwa SNOMEDCT_US, MSH</translation>
    </message>
    <message>
        <source>Optional: a table of cui and code, or a SNOMED CT map</source>
        <translation>Optional: eine Tabelle mit cui und code, oder eine SNOMED-CT-Map</translation>
    </message>
    <message>
        <source>Such as icd10 or opcs4</source>
        <translation>Etwa icd10 oder opcs4</translation>
    </message>
    <message>
        <source>Optional: its id, if the file holds several</source>
        <translation>Optional: seine ID, wenn die Datei mehrere enthält</translation>
    </message>
    <message>
        <source>Files or a folder</source>
        <translation>Dateien oder ein Ordner</translation>
    </message>
    <message>
        <source>Optional: else they are learned from the notes</source>
        <translation>Optional: sonst aus den Notizen gelernt</translation>
    </message>
    <message>
        <source>Optional: matches plurals and misspellings</source>
        <translation>Optional: erkennt Plurale und Tippfehler</translation>
    </message>
    <message>
        <source>A new zip file</source>
        <translation>Eine neue ZIP-Datei</translation>
    </message>
</context>
<context>
    <name>catscope::NewProjectDialog</name>
    <message>
        <source>Start a project</source>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Model pack</source>
        <translation>&amp;Modellpaket</translation>
    </message>
    <message>
        <source>Choose a model pack</source>
        <translation>Modellpaket wählen</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>N&amp;otizen</translation>
    </message>
    <message>
        <source>Choose notes</source>
        <translation>Notizen wählen</translation>
    </message>
    <message>
        <source>&amp;Keep it in</source>
        <translation>&amp;Speichern in</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Ihr Name</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>A project is one file that holds notes and every decision on them.</source>
        <translation>Ein Projekt ist eine einzelne Datei mit Notizen und allen Entscheidungen dazu.</translation>
    </message>
    <message>
        <source>Decisions are saved the moment you make them, so they need a file. The notes and the model that are open go into the project.</source>
        <translation>Entscheidungen werden sofort gespeichert und brauchen daher eine Datei. Die offenen Notizen und das offene Modell kommen ins Projekt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Uses the combined linker, which learns from your decisions.</source>
        <translation>Verwendet den Linker „combined“, der aus Ihren Entscheidungen lernt.</translation>
    </message>
    <message>
        <source>Keeps the pack’s own linker, and learns nothing.</source>
        <translation>Behält den Linker des Pakets und lernt nichts.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Unter %1 liegt nichts.</translation>
    </message>
    <message>
        <source>Choose a folder to keep it in.</source>
        <translation>Wählen Sie einen Ordner dafür.</translation>
    </message>
    <message>
        <source>A project with this name is already in that folder.</source>
        <translation>In diesem Ordner gibt es schon ein Projekt mit diesem Namen.</translation>
    </message>
    <message>
        <source>Give the project a name.</source>
        <translation>Geben Sie dem Projekt einen Namen.</translation>
    </message>
    <message>
        <source>Give your name or initials.</source>
        <translation>Geben Sie Ihren Namen oder Ihr Kürzel an.</translation>
    </message>
    <message>
        <source>%1 will hold the text of the notes. Only you will be able to read it.</source>
        <translation>%1 wird den Text der Notizen enthalten. Nur Sie werden die Datei lesen können.</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Projektname</translation>
    </message>
    <message>
        <source>Recorded with each decision</source>
        <translation>Wird bei jeder Entscheidung vermerkt</translation>
    </message>
    <message>
        <source>A MedCAT zip file or folder</source>
        <translation>ZIP-Datei oder Ordner von MedCAT</translation>
    </message>
    <message>
        <source>A file or folder; more can be added later</source>
        <translation>Datei oder Ordner; später erweiterbar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Improve the annotations</source>
        <translation>Die Annotationen ver&amp;bessern</translation>
    </message>
    <message>
        <source>&amp;Validate a deployed pack</source>
        <translation>Ein eingesetztes Paket &amp;validieren</translation>
    </message>
</context>
<context>
    <name>catscope::OccurrencesDialog</name>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Apply to the same words</source>
        <translation>Auf dieselben Wörter anwenden</translation>
    </message>
    <message>
        <source>Link “%1” to %2 in these places</source>
        <translation>„%1“ an diesen Stellen mit %2 verknüpfen</translation>
    </message>
    <message>
        <source>Mark the link of “%1” to %2 as “%3” in these places</source>
        <translation>Die Verknüpfung von „%1“ mit %2 an diesen Stellen als „%3“ markieren</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Untick, with Space, each place where it means something else. Places that have a decision are left alone.</source>
        <translation>Entfernen Sie mit der Leertaste den Haken überall dort, wo etwas anderes gemeint ist. Stellen mit einer Entscheidung bleiben unverändert.</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>&amp;Alle anhaken</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>&amp;Keine anhaken</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Searching notes</source>
        <translation>Notizen werden durchsucht</translation>
    </message>
    <message>
        <source>These words stand undecided nowhere else in the project.</source>
        <translation>Diese Wörter stehen nirgends sonst im Projekt ohne Entscheidung.</translation>
    </message>
    <message numerus="yes">
        <source>Apply in %Ln place(s)</source>
        <translation>
            <numerusform>An %Ln Stelle anwenden</numerusform>
            <numerusform>An %Ln Stellen anwenden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::OptimizePanel</name>
    <message>
        <source>Optimize on</source>
        <translation>Optimieren mit</translation>
    </message>
    <message>
        <source>The decisions in this project</source>
        <translation>Den Entscheidungen in diesem Projekt</translation>
    </message>
    <message>
        <source>Also learn names from the project’s unreviewed notes</source>
        <translation>Auch Namen aus den ungeprüften Notizen des Projekts lernen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>The name’s correct mentions in the notes</source>
        <translation>Die richtigen Nennungen des Namens in den Notizen</translation>
    </message>
    <message>
        <source>Spurious</source>
        <translation>Überzählig</translation>
    </message>
    <message>
        <source>The name’s mentions that should have no link</source>
        <translation>Die Nennungen des Namens, die nicht verknüpft sein sollten</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Keep the gain in plain MedCAT</source>
        <translation>Den Gewinn in unverändertem MedCAT behalten</translation>
    </message>
    <message>
        <source>Optimize fits names, statuses, vectors and settings together for MedCAT’s own linker, and checks the result on held-out notes. Nothing changes until you keep it.</source>
        <translation>„Optimieren“ passt Namen, Status, Vektoren und Einstellungen gemeinsam an MedCATs eigenen Linker an und prüft das Ergebnis an zurückgehaltenen Notizen. Nichts ändert sich, bis Sie es behalten.</translation>
    </message>
    <message>
        <source>Annotation file…</source>
        <translation>Annotationsdatei…</translation>
    </message>
    <message>
        <source>Optimize for MedCAT</source>
        <translation>Für MedCAT optimieren</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Version behalten</translation>
    </message>
    <message>
        <source>Save as pack…</source>
        <translation>Als Paket speichern…</translation>
    </message>
    <message>
        <source>Optimize on an annotation file</source>
        <translation>Mit einer Annotationsdatei optimieren</translation>
    </message>
    <message>
        <source>The annotations in %1</source>
        <translation>Den Annotationen in %1</translation>
    </message>
    <message>
        <source>Optimizing</source>
        <translation>Optimierung läuft</translation>
    </message>
    <message>
        <source>Unreviewed notes</source>
        <translation>Ungeprüfte Notizen</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Added names are words of the notes: read them before you share the pack.</source>
        <translation>Hinzugefügte Namen sind Wörter der Notizen: Lesen Sie sie, bevor Sie das Paket weitergeben.</translation>
    </message>
    <message>
        <source>The model has changed since. Optimize again to keep a result.</source>
        <translation>Das Modell hat sich seither geändert. Optimieren Sie erneut, um ein Ergebnis zu behalten.</translation>
    </message>
</context>
<context>
    <name>catscope::PackCommands</name>
    <message>
        <source>%1 %2.

An approximation leaves that part out, so its links will differ from MedCAT’s.</source>
        <translation>%1 %2.

Eine Näherung lässt diesen Teil aus, daher weichen ihre Verknüpfungen von denen in MedCAT ab.</translation>
    </message>
    <message>
        <source>Choose its folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>The folder of the spaCy model</source>
        <translation>Ordner des spaCy-Modells</translation>
    </message>
    <message>
        <source>Run an approximation</source>
        <translation>Näherung ausführen</translation>
    </message>
    <message>
        <source>Save the model as a pack</source>
        <translation>Modell als Paket speichern</translation>
    </message>
    <message>
        <source>Added names</source>
        <translation>Hinzugefügte Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message numerus="yes">
        <source>The pack will hold %Ln added name(s)</source>
        <translation>
            <numerusform>Das Paket wird %Ln hinzugefügten Namen enthalten</numerusform>
            <numerusform>Das Paket wird %Ln hinzugefügte Namen enthalten</numerusform>
        </translation>
    </message>
    <message>
        <source>A name that was learned from a marked span is text from a note, and anyone who has the pack can read it. Check that none identifies a person.</source>
        <translation>Ein Name, der aus einer markierten Textstelle gelernt wurde, ist Text aus einer Notiz, und jeder mit dem Paket kann ihn lesen. Prüfen Sie, dass keiner eine Person identifiziert.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Preparing the pack</source>
        <translation>Paket wird vorbereitet</translation>
    </message>
    <message>
        <source>MedCAT would load the open pack %1 in place of this file. Choose another name.</source>
        <translation>MedCAT würde statt dieser Datei das geöffnete Paket %1 laden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Rename the folder and save</source>
        <translation>Ordner umbenennen und speichern</translation>
    </message>
    <message>
        <source>Saved %1 and checked it.</source>
        <translation>%1 gespeichert und überprüft.</translation>
    </message>
    <message>
        <source>The old folder is now %1.</source>
        <translation>Der alte Ordner heißt jetzt %1.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>A pack is still being saved, and this would stop that.</source>
        <translation>Ein Paket wird noch gespeichert, und das würde abgebrochen.</translation>
    </message>
    <message>
        <source>Stop saving</source>
        <translation>Speichern abbrechen</translation>
    </message>
    <message>
        <source>The changes to the model are in no pack and no project, and will be lost. To keep them, cancel and choose File &gt; Save Model as Pack.</source>
        <translation>Die Änderungen am Modell sind in keinem Paket und keinem Projekt gespeichert und gehen verloren. Um sie zu behalten, brechen Sie ab und wählen Sie Datei &gt; Modell als Paket speichern.</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>catscope::PassageView</name>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Chain %1, link %2: %3</source>
        <translation>Kette %1, Glied %2: %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>catscope::PatientEvidenceView</name>
    <message>
        <source>not reviewed</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>strittig</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Aussage</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Whether the mention counts towards the rule</source>
        <translation>Ob die Nennung für die Regel zählt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>No mention is linked in the notes of patient %1.</source>
        <translation>In den Notizen von Patient %1 ist keine Nennung verknüpft.</translation>
    </message>
</context>
<context>
    <name>catscope::PatientRulePage</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Say when a patient counts as positive. The default suits most studies.</source>
        <translation>Legen Sie fest, wann ein Patient als positiv gilt. Die Vorgabe passt für die meisten Studien.</translation>
    </message>
    <message>
        <source>Count &amp;past conditions, such as “history of”</source>
        <translation>&amp;Frühere Erkrankungen zählen, etwa „history of“</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Patients by concept set</source>
        <translation>Patienten je Konzeptmenge</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Positive patients</source>
        <translation>Positive Patienten</translation>
    </message>
    <message>
        <source>Share of all</source>
        <translation>Anteil an allen</translation>
    </message>
    <message>
        <source>Mentioned, but negative</source>
        <translation>Genannt, aber negativ</translation>
    </message>
    <message>
        <source>Patients whose mentions are negated, uncertain, about someone else, or too few</source>
        <translation>Patienten, deren Nennungen verneint, unsicher, auf andere bezogen oder zu wenige sind</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Shown to every reviewer beside the note. For example: “Count type 1 and type 2 diabetes. Do not count gestational diabetes or prediabetes.”</source>
        <translation>Wird jedem Prüfer neben der Notiz gezeigt. Zum Beispiel: „Diabetes Typ 1 und Typ 2 zählen. Schwangerschaftsdiabetes und Prädiabetes zählen nicht.“</translation>
    </message>
    <message>
        <source>&amp;Mentions needed</source>
        <translation>Nötige &amp;Nennungen</translation>
    </message>
    <message>
        <source>More mentions give fewer false positives, and miss more patients.</source>
        <translation>Mehr Nennungen ergeben weniger falsch Positive und übersehen mehr Patienten.</translation>
    </message>
    <message>
        <source>Dates of the notes</source>
        <translation>Daten der Notizen</translation>
    </message>
    <message>
        <source>Guidelines for the reviewers</source>
        <translation>Richtlinien für die Prüfer</translation>
    </message>
    <message>
        <source>The default rule</source>
        <translation>Die Standardregel</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>Ihre eigene Regel</translation>
    </message>
    <message>
        <source>Write guidelines, so that all reviewers answer the same question. Then draw a sample.</source>
        <translation>Schreiben Sie Richtlinien, damit alle Prüfer dieselbe Frage beantworten. Ziehen Sie dann eine Stichprobe.</translation>
    </message>
    <message>
        <source>Next, draw a sample of patients to check the rule against.</source>
        <translation>Ziehen Sie nun eine Stichprobe von Patienten, um die Regel daran zu prüfen.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Patients: %L1. Notes: %L2.</source>
        <translation>Patienten: %L1. Notizen: %L2.</translation>
    </message>
    <message>
        <source>The notes have no patient id, so each counts as one patient. To group them, start a project and choose the patient column when you add them.</source>
        <translation>Die Notizen haben keine Patienten-ID, daher zählt jede als ein Patient. Um sie zu gruppieren, beginnen Sie ein Projekt und wählen beim Hinzufügen die Patientenspalte.</translation>
    </message>
    <message>
        <source>Notes without a date, which the date range leaves out: %L1.</source>
        <translation>Notizen ohne Datum, die der Zeitraum auslässt: %L1.</translation>
    </message>
</context>
<context>
    <name>catscope::PatientsPanel</name>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>No patient matches.</source>
        <translation>Kein Patient passt.</translation>
    </message>
    <message>
        <source>The model has not learned from the test patients.</source>
        <translation>Aus den Testpatienten hat das Modell nicht gelernt.</translation>
    </message>
    <message>
        <source>Search patients</source>
        <translation>Patienten suchen</translation>
    </message>
    <message>
        <source>Which patients</source>
        <translation>Welche Patienten</translation>
    </message>
    <message>
        <source>Training patients</source>
        <translation>Trainingspatienten</translation>
    </message>
    <message>
        <source>Validation patients</source>
        <translation>Validierungspatienten</translation>
    </message>
    <message>
        <source>Test patients</source>
        <translation>Testpatienten</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle Patienten</translation>
    </message>
</context>
<context>
    <name>catscope::PhraseListPage</name>
    <message>
        <source>%L1 negated</source>
        <translation>%L1 verneint</translation>
    </message>
    <message>
        <source>%L1 family</source>
        <translation>%L1 Familie</translation>
    </message>
    <message>
        <source>%L1 past</source>
        <translation>%L1 früher</translation>
    </message>
    <message>
        <source>%L1 hypothetical</source>
        <translation>%L1 hypothetisch</translation>
    </message>
    <message>
        <source>%L1 uncertain</source>
        <translation>%L1 unsicher</translation>
    </message>
    <message>
        <source>Linked phrases</source>
        <translation>Verknüpfte Phrasen</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The estimated number of wrong links that are still open</source>
        <translation>Die geschätzte Zahl falscher Verknüpfungen, die noch offen sind</translation>
    </message>
    <message>
        <source>Assertions</source>
        <translation>Aussagen</translation>
    </message>
    <message>
        <source>Return to this page to try again.</source>
        <translation>Kehren Sie zu dieser Seite zurück, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Collecting the phrases…</source>
        <translation>Phrasen werden gesammelt…</translation>
    </message>
    <message>
        <source>No links yet. Look at the probable misses.</source>
        <translation>Noch keine Verknüpfungen. Sehen Sie unter „Vermutlich übersehen“ nach.</translation>
    </message>
    <message>
        <source>No phrase matches. Loosen the search.</source>
        <translation>Keine Phrase passt. Lockern Sie die Suche.</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln note(s)</source>
        <translation>
            <numerusform>in %Ln Notiz</numerusform>
            <numerusform>in %Ln Notizen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln phrase(s) decided, covering %L2% of %L3 links</source>
        <translation>
            <numerusform>%L1 von %Ln Phrase entschieden, das sind %L2 % von %L3 Verknüpfungen</numerusform>
            <numerusform>%L1 von %Ln Phrasen entschieden, das sind %L2 % von %L3 Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Search phrases and concepts</source>
        <translation>Phrasen und Konzepte suchen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>All phrases</source>
        <translation>Alle Phrasen</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
</context>
<context>
    <name>catscope::PhrasePanel</name>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>Verknüpft mit %1</translation>
    </message>
    <message>
        <source>%1 by an answer in the queue</source>
        <translation>%1 durch eine Antwort in der Warteschlange</translation>
    </message>
    <message>
        <source>Decided by sense</source>
        <translation>Nach Bedeutung entschieden</translation>
    </message>
    <message>
        <source>Mentions of the phrase</source>
        <translation>Nennungen der Phrase</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Bedeutungen</translation>
    </message>
    <message>
        <source>These contexts differ, so each may need its own decision. Switch with ← and →.</source>
        <translation>Diese Kontexte unterscheiden sich; jeder kann eine eigene Entscheidung brauchen. Wechseln Sie mit ← und →.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Another Concept…</source>
        <translation>Anderes Konzept…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Next Sense</source>
        <translation>Nächste Bedeutung</translation>
    </message>
    <message>
        <source>Previous Sense</source>
        <translation>Vorige Bedeutung</translation>
    </message>
    <message>
        <source>Back to the List</source>
        <translation>Zurück zur Liste</translation>
    </message>
    <message>
        <source>Untick All Listed Lines</source>
        <translation>Alle aufgelisteten Zeilen abwählen</translation>
    </message>
    <message>
        <source>Tick All Listed Lines</source>
        <translation>Alle aufgelisteten Zeilen anhaken</translation>
    </message>
    <message>
        <source>Select a phrase to see it in context.</source>
        <translation>Wählen Sie eine Phrase, um sie im Kontext zu sehen.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>To except a line, press Enter, then Space on it.</source>
        <translation>Um eine Zeile auszunehmen, drücken Sie die Eingabetaste und dann auf ihr die Leertaste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unticked line(s) will stay as the model has them.</source>
        <translation>
            <numerusform>%Ln abgewählte Zeile bleibt wie im Modell.</numerusform>
            <numerusform>%Ln abgewählte Zeilen bleiben wie im Modell.</numerusform>
        </translation>
    </message>
    <message>
        <source>This project validates its pack, so review each link in Annotate.</source>
        <translation>Dieses Projekt validiert sein Paket; prüfen Sie daher jede Verknüpfung unter „Annotieren“.</translation>
    </message>
    <message>
        <source>X unticks the listed lines. Clear the filter to decide.</source>
        <translation>X wählt die aufgelisteten Zeilen ab. Leeren Sie den Filter, um zu entscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>“%1”, %Ln mention(s): %2</source>
        <translation>
            <numerusform>„%1“, %Ln Nennung: %2</numerusform>
            <numerusform>„%1“, %Ln Nennungen: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PhraseSession</name>
    <message>
        <source>Collecting phrases</source>
        <translation>Phrasen werden gesammelt</translation>
    </message>
    <message>
        <source>Collecting the phrases was cancelled.</source>
        <translation>Das Sammeln der Phrasen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>catscope::PhrasesWorkspace</name>
    <message>
        <source>Linked phrases</source>
        <translation>Verknüpfte Phrasen</translation>
    </message>
    <message>
        <source>Probable misses</source>
        <translation>Vermutlich übersehen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>The model’s own estimate of its wrong and missing links. It is no measurement: validate on a sample in Study.</source>
        <translation>Die eigene Schätzung des Modells für seine falschen und fehlenden Verknüpfungen. Sie ist keine Messung: Validieren Sie unter „Studie“ an einer Stichprobe.</translation>
    </message>
    <message>
        <source>Blind review is on</source>
        <translation>Die blinde Prüfung ist eingeschaltet</translation>
    </message>
    <message>
        <source>Phrases would show the model’s links. Review in Annotate, or turn blind review off in the project’s settings.</source>
        <translation>„Phrasen“ würde die Verknüpfungen des Modells zeigen. Prüfen Sie unter „Annotieren“, oder schalten Sie die blinde Prüfung in den Projekteinstellungen aus.</translation>
    </message>
    <message>
        <source>Add some notes</source>
        <translation>Fügen Sie Notizen hinzu</translation>
    </message>
    <message>
        <source>Their links are grouped here by phrase, so that one key reviews all repeats.</source>
        <translation>Ihre Verknüpfungen werden hier nach Phrasen gruppiert, sodass eine Taste alle Wiederholungen prüft.</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln error(s) left</source>
        <translation>
            <numerusform>Noch etwa %Ln Fehler</numerusform>
            <numerusform>Noch etwa %Ln Fehler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::Plot</name>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <translation>Diagramm: %1 gegen %2</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>catscope::ProjectCommands</name>
    <message>
        <source>Recovering the project</source>
        <translation>Projekt wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Restored the backup.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Recovered the readable part of the project.</source>
        <translation>Der lesbare Teil des Projekts wurde wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>catscope::ProjectSession</name>
    <message>
        <source>No backup was made: %1</source>
        <translation>Es wurde keine Sicherung angelegt: %1</translation>
    </message>
    <message>
        <source>Starting the project</source>
        <translation>Projekt wird angelegt</translation>
    </message>
    <message>
        <source>Started the project</source>
        <translation>Projekt angelegt</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Wird wiederholt</translation>
    </message>
</context>
<context>
    <name>catscope::QuestionPanel</name>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Skip (Space)</source>
        <translation>Überspringen (Leertaste)</translation>
    </message>
    <message>
        <source>Open the note (Enter)</source>
        <translation>Notiz öffnen (Eingabe)</translation>
    </message>
    <message>
        <source>S and D add a word at the start and at the end; with Shift they remove one.</source>
        <translation>S und D fügen am Anfang und am Ende ein Wort hinzu; mit Umschalt entfernen sie eines.</translation>
    </message>
    <message>
        <source>A link that may be wrong</source>
        <translation>Eine möglicherweise falsche Verknüpfung</translation>
    </message>
    <message>
        <source>A mention that may be missed</source>
        <translation>Eine möglicherweise übersehene Nennung</translation>
    </message>
    <message>
        <source>A link that may be too short</source>
        <translation>Eine möglicherweise zu kurze Verknüpfung</translation>
    </message>
    <message>
        <source>An assertion that may be wrong</source>
        <translation>Eine möglicherweise falsche Aussage</translation>
    </message>
    <message>
        <source>Your earlier answer here differs from another on the same words</source>
        <translation>Ihre frühere Antwort hier weicht von einer anderen zu denselben Wörtern ab</translation>
    </message>
    <message numerus="yes">
        <source>bears on %Ln mention(s)</source>
        <translation>
            <numerusform>betrifft %Ln Nennung</numerusform>
            <numerusform>betrifft %Ln Nennungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of “%2”: is it %3 here?</source>
        <translation>%1 von „%2“: Ist es hier %3?</translation>
    </message>
    <message>
        <source>Does “%1” mention a concept here?</source>
        <translation>Nennt „%1“ hier ein Konzept?</translation>
    </message>
    <message>
        <source>Does “%1” mean %2 here?</source>
        <translation>Bedeutet „%1“ hier %2?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No, only %1</source>
        <translation>Nein, nur %1</translation>
    </message>
    <message>
        <source>No mention</source>
        <translation>Keine Nennung</translation>
    </message>
    <message>
        <source>Yes, choose it</source>
        <translation>Ja, auswählen</translation>
    </message>
    <message>
        <source>Another concept</source>
        <translation>Anderes Konzept</translation>
    </message>
    <message>
        <source>Yes, %1</source>
        <translation>Ja, %1</translation>
    </message>
    <message>
        <source>No, %1</source>
        <translation>Nein, %1</translation>
    </message>
</context>
<context>
    <name>catscope::QueuePage</name>
    <message>
        <source>Start a project…</source>
        <translation>Projekt beginnen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Roll &amp;back</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Ihre Antworten</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>The other mentions that the answer changed</source>
        <translation>Die anderen Nennungen, die die Antwort geändert hat</translation>
    </message>
    <message>
        <source>Your answers and their effects appear here. Undo takes one back.</source>
        <translation>Hier erscheinen Ihre Antworten und deren Wirkung. „Rückgängig“ nimmt eine zurück.</translation>
    </message>
    <message>
        <source>Returns to the model from before the last refit. Your decisions stay.</source>
        <translation>Kehrt zum Modell vor der letzten Anpassung zurück. Ihre Entscheidungen bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>The queue is on: %Ln answer(s) given</source>
        <translation>
            <numerusform>Die Warteschlange ist aktiv: %Ln Antwort gegeben</numerusform>
            <numerusform>Die Warteschlange ist aktiv: %Ln Antworten gegeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) given</source>
        <translation>
            <numerusform>%Ln Antwort gegeben</numerusform>
            <numerusform>%Ln Antworten gegeben</numerusform>
        </translation>
    </message>
    <message>
        <source>This project validates its pack</source>
        <translation>Dieses Projekt validiert sein Paket</translation>
    </message>
    <message>
        <source>No answer may change the model or its links, so the queue is off. Review the notes in Annotate, or draw a sample in Study.</source>
        <translation>Keine Antwort darf das Modell oder seine Verknüpfungen ändern, daher ist die Warteschlange aus. Prüfen Sie die Notizen unter „Annotieren“, oder ziehen Sie unter „Studie“ eine Stichprobe.</translation>
    </message>
    <message>
        <source>Answer the questions that correct the most</source>
        <translation>Beantworten Sie die Fragen, die am meisten korrigieren</translation>
    </message>
    <message>
        <source>Each answer is saved the moment you give it, so the queue needs a project file.</source>
        <translation>Jede Antwort wird sofort gespeichert, daher braucht die Warteschlange eine Projektdatei.</translation>
    </message>
    <message>
        <source>No question is left</source>
        <translation>Keine Frage mehr offen</translation>
    </message>
    <message>
        <source>No further answer is expected to correct anything. Save the model, or measure its accuracy on a sample in Study.</source>
        <translation>Von weiteren Antworten ist keine Korrektur zu erwarten. Speichern Sie das Modell, oder messen Sie seine Genauigkeit unter „Studie“ an einer Stichprobe.</translation>
    </message>
    <message>
        <source>Choosing the first question…</source>
        <translation>Die erste Frage wird gewählt…</translation>
    </message>
    <message>
        <source>The queue is off</source>
        <translation>Die Warteschlange ist aus</translation>
    </message>
    <message>
        <source>Each answer also applies to the other mentions of its phrase.</source>
        <translation>Jede Antwort gilt auch für die anderen Nennungen ihrer Phrase.</translation>
    </message>
    <message numerus="yes">
        <source>The last answer corrected %Ln other mention(s).</source>
        <translation>
            <numerusform>Die letzte Antwort hat %Ln weitere Nennung korrigiert.</numerusform>
            <numerusform>Die letzte Antwort hat %Ln weitere Nennungen korrigiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer supports %Ln other mention(s).</source>
        <translation>
            <numerusform>Die letzte Antwort stützt %Ln weitere Nennung.</numerusform>
            <numerusform>Die letzte Antwort stützt %Ln weitere Nennungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last answer changed no other mention.</source>
        <translation>Die letzte Antwort hat keine weitere Nennung geändert.</translation>
    </message>
    <message>
        <source>No mention</source>
        <translation>Keine Nennung</translation>
    </message>
    <message>
        <source>The model is learning from your decisions…</source>
        <translation>Das Modell lernt aus Ihren Entscheidungen…</translation>
    </message>
    <message>
        <source>The model has learned from your decisions.</source>
        <translation>Das Modell hat aus Ihren Entscheidungen gelernt.</translation>
    </message>
    <message>
        <source>The model learns in the background.</source>
        <translation>Das Modell lernt im Hintergrund.</translation>
    </message>
    <message>
        <source>Background learning is off in the project’s settings.</source>
        <translation>Das Lernen im Hintergrund ist in den Projekteinstellungen ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>catscope::QueueSession</name>
    <message>
        <source>Estimating errors</source>
        <translation>Fehler werden geschätzt</translation>
    </message>
    <message>
        <source>Estimating the errors was cancelled.</source>
        <translation>Das Schätzen der Fehler wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>catscope::ReadOptionsForm</name>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Quote marks</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Enclose cells</source>
        <translation>Umschließen Zellen</translation>
    </message>
    <message>
        <source>Are text</source>
        <translation>Sind Text</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>S&amp;kip invalid records</source>
        <translation>&amp;Ungültige Datensätze überspringen</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Quote marks</source>
        <translation>An&amp;führungszeichen</translation>
    </message>
    <message>
        <source>All with the same columns</source>
        <translation>Alle mit denselben Spalten</translation>
    </message>
</context>
<context>
    <name>catscope::RecoveryDialog</name>
    <message>
        <source>Recover from</source>
        <translation>Wiederherstellen aus</translation>
    </message>
    <message>
        <source>Recover the project</source>
        <translation>Projekt wiederherstellen</translation>
    </message>
    <message>
        <source>The backup of %1</source>
        <translation>Die Sicherung vom %1</translation>
    </message>
    <message>
        <source>The notes and decisions that can still be read</source>
        <translation>Die noch lesbaren Notizen und Entscheidungen</translation>
    </message>
    <message>
        <source>There is no backup. Catscope can keep everything that is still intact, and says what was lost.</source>
        <translation>Es gibt keine Sicherung. Catscope kann alles Unversehrte behalten und nennt, was verloren ist.</translation>
    </message>
    <message>
        <source>A backup is whole, but lacks the decisions made after it. The readable part has the latest decisions, but lacks whatever was damaged.</source>
        <translation>Eine Sicherung ist vollständig, enthält aber spätere Entscheidungen nicht. Der lesbare Teil hat die neuesten Entscheidungen, aber nicht das Beschädigte.</translation>
    </message>
    <message>
        <source>The project is damaged</source>
        <translation>Das Projekt ist beschädigt</translation>
    </message>
    <message>
        <source>The damaged file is kept in the backup folder.</source>
        <translation>Die beschädigte Datei bleibt im Sicherungsordner erhalten.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>catscope::RefitSession</name>
    <message>
        <source>The model was not refitted: %1</source>
        <translation>Das Modell wurde nicht neu angepasst: %1</translation>
    </message>
    <message>
        <source>Learning from your decisions</source>
        <translation>Lernen aus Ihren Entscheidungen</translation>
    </message>
</context>
<context>
    <name>catscope::RegressionPanel</name>
    <message>
        <source>Pinned cases</source>
        <translation>Angeheftete Fälle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Verwendetes Modell</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin a decision, under Mentions or in Annotate. Every later version is checked against it.</source>
        <translation>Heften Sie unter „Nennungen“ oder „Annotieren“ eine Entscheidung an. Jede spätere Version wird daran geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>This model version fails %Ln pinned case(s). See Diff, under Errors.</source>
        <translation>
            <numerusform>Diese Modellversion besteht %Ln angehefteten Fall nicht. Siehe Fehler &gt; Vergleich.</numerusform>
            <numerusform>Diese Modellversion besteht %Ln angeheftete Fälle nicht. Siehe Fehler &gt; Vergleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
</context>
<context>
    <name>catscope::RelationDetails</name>
    <message>
        <source>Clues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>To the log-odds of the relation</source>
        <translation>Zu den Log-Odds der Relation</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Around the cause</source>
        <translation>Um die Ursache</translation>
    </message>
    <message>
        <source>Around the effect</source>
        <translation>Um die Wirkung</translation>
    </message>
    <message>
        <source>The ten best each way</source>
        <translation>Die zehn besten je Richtung</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>G switches between the two</source>
        <translation>G wechselt zwischen beiden</translation>
    </message>
    <message>
        <source>Select a relation</source>
        <translation>Wählen Sie eine Relation</translation>
    </message>
    <message>
        <source>%1. No window of the notes has the two together; these chains suggest it.</source>
        <translation>%1. In keinem Fenster der Notizen stehen beide zusammen; diese Ketten legen es nahe.</translation>
    </message>
    <message numerus="yes">
        <source>Together in %Ln note(s).</source>
        <translation>
            <numerusform>Zusammen in %Ln Notiz.</numerusform>
            <numerusform>Zusammen in %Ln Notizen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Causal association %L1.</source>
        <translation>Kausale Assoziation %L1.</translation>
    </message>
    <message>
        <source>Probability %L1, after training on this pair.</source>
        <translation>Wahrscheinlichkeit %L1, nach Training mit diesem Paar.</translation>
    </message>
    <message>
        <source>Probability %L1.</source>
        <translation>Wahrscheinlichkeit %L1.</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Assoziation</translation>
    </message>
    <message>
        <source>How often and how near; score %L1</source>
        <translation>Wie oft und wie nah; Score %L1</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>The words around the two</source>
        <translation>Die Wörter um beide herum</translation>
    </message>
    <message>
        <source>Transitivity</source>
        <translation>Transitivität</translation>
    </message>
    <message>
        <source>Their relations with third concepts</source>
        <translation>Ihre Relationen zu dritten Konzepten</translation>
    </message>
    <message>
        <source>Precedent</source>
        <translation>Präzedenz</translation>
    </message>
    <message>
        <source>Their labels in other pairs</source>
        <translation>Ihre Labels in anderen Paaren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Base rate; the opposite direction</source>
        <translation>Basisrate; die Gegenrichtung</translation>
    </message>
</context>
<context>
    <name>catscope::RelationTables</name>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Assoziation</translation>
    </message>
    <message>
        <source>The causal association score</source>
        <translation>Der Score der kausalen Assoziation</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Hypotheses</source>
        <translation>Hypothesen</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Rückhalt</translation>
    </message>
    <message>
        <source>Its probability, summed over its chains</source>
        <translation>Ihre Wahrscheinlichkeit, summiert über ihre Ketten</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Unverified suggestions from text: pairs that never stand together, but that chains of relations lead to.</source>
        <translation>Unbestätigte Vorschläge aus Text: Paare, die nie zusammen stehen, zu denen aber Ketten von Relationen führen.</translation>
    </message>
    <message>
        <source>The best %L1 are listed; search or export for the rest.</source>
        <translation>Die besten %L1 sind aufgelistet; den Rest finden Sie per Suche oder Export.</translation>
    </message>
    <message>
        <source>Nothing matches. Loosen the search.</source>
        <translation>Nichts passt. Erweitern Sie die Suche.</translation>
    </message>
    <message>
        <source>No two concepts of these types stand together. Choose more types or a wider window.</source>
        <translation>Keine zwei Konzepte dieser Typen stehen zusammen. Wählen Sie mehr Typen oder ein größeres Fenster.</translation>
    </message>
    <message>
        <source>No chain leads to a new pair. For chains, some type must be allowed as both cause and effect.</source>
        <translation>Keine Kette führt zu einem neuen Paar. Für Ketten muss ein Typ sowohl als Ursache als auch als Wirkung erlaubt sein.</translation>
    </message>
    <message>
        <source>Hypotheses take a trained model. Confirm and reject some relations, then retrain.</source>
        <translation>Hypothesen brauchen ein trainiertes Modell. Bestätigen Sie einige Relationen, lehnen Sie andere ab und trainieren Sie dann neu.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>annotated</source>
        <translation>annotiert</translation>
    </message>
    <message>
        <source>not annotated</source>
        <translation>nicht annotiert</translation>
    </message>
    <message>
        <source>Search by concept name or id</source>
        <translation>Nach Konzeptname oder ID suchen</translation>
    </message>
</context>
<context>
    <name>catscope::RelationsWorkspace</name>
    <message>
        <source>Choose what to seek…</source>
        <translation>Suche festlegen…</translation>
    </message>
    <message>
        <source>Sort by the Next Column</source>
        <translation>Nach nächster Spalte sortieren</translation>
    </message>
    <message>
        <source>Evidence or Graph</source>
        <translation>Belege oder Graph</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>1  Confirm</source>
        <translation>1  Bestätigen</translation>
    </message>
    <message>
        <source>2  Reject</source>
        <translation>2  Ablehnen</translation>
    </message>
    <message>
        <source>0  Clear</source>
        <translation>0  Aufheben</translation>
    </message>
    <message>
        <source>Add notes to find relations in</source>
        <translation>Fügen Sie Notizen hinzu, um Relationen zu suchen</translation>
    </message>
    <message>
        <source>Relations are sought among the concepts that are linked in your notes.</source>
        <translation>Relationen werden zwischen den Konzepten gesucht, die in Ihren Notizen verknüpft sind.</translation>
    </message>
    <message>
        <source>Find what causes or treats what</source>
        <translation>Finden Sie heraus, was was verursacht oder behandelt</translation>
    </message>
    <message>
        <source>Concepts that stand near each other in the notes are paired and ranked. Confirm and reject a few pairs, and a model learns from them and proposes pairs that no note has together.</source>
        <translation>Konzepte, die in den Notizen nah beieinander stehen, werden gepaart und in eine Rangfolge gebracht. Wenn Sie einige Paare bestätigen und andere ablehnen, lernt ein Modell daraus und schlägt Paare vor, die in keiner Notiz zusammen stehen.</translation>
    </message>
    <message>
        <source>Finding relations</source>
        <translation>Relationen werden gesucht</translation>
    </message>
    <message>
        <source>Export the relations and hypotheses, as .csv or .graphml</source>
        <translation>Relationen und Hypothesen als .csv oder .graphml exportieren</translation>
    </message>
    <message>
        <source>CSV or GraphML (*.csv *.graphml)</source>
        <translation>CSV oder GraphML (*.csv *.graphml)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The project has changed since</source>
        <translation>Projekt inzwischen geändert</translation>
    </message>
</context>
<context>
    <name>catscope::ResultPanel</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Fixed and broken</source>
        <translation>Behoben und neu falsch</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Richtig wäre</translation>
    </message>
    <message>
        <source>The wrong link</source>
        <translation>Falsche Verknüpfung</translation>
    </message>
    <message>
        <source>By concept</source>
        <translation>Nach Konzept</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Names added</source>
        <translation>Neue Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Link counts</source>
        <translation>Anzahl Verknüpfungen</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Version behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Train for it</source>
        <translation>Dafür trainieren</translation>
    </message>
    <message>
        <source>Notes trained on</source>
        <translation>Notizen im Training</translation>
    </message>
    <message>
        <source>Score on unseen notes</source>
        <translation>Score bei ungesehenen Notizen</translation>
    </message>
    <message>
        <source>No link became right or wrong.</source>
        <translation>Keine Verknüpfung wurde richtig oder falsch.</translation>
    </message>
    <message>
        <source>These concepts have no types.</source>
        <translation>Diese Konzepte haben keine Typen.</translation>
    </message>
    <message>
        <source>No name was added.</source>
        <translation>Es wurde kein Name hinzugefügt.</translation>
    </message>
    <message>
        <source>No concept’s link count on the unlabelled notes collapses or explodes.</source>
        <translation>In den unannotierten Notizen bricht bei keinem Konzept die Zahl der Verknüpfungen ein oder steigt stark an.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The %1 linker does clearly better on the same unseen notes: F1 %2 against %3.</source>
        <translation>Der Linker %1 ist bei denselben ungesehenen Notizen eindeutig besser: F1 %2 gegen %3.</translation>
    </message>
    <message>
        <source>Most errors are links that should not be there. This linker seldom unlearns those unless you terminate them; the combined linker can.</source>
        <translation>Die meisten Fehler sind überzählige Verknüpfungen. Dieser Linker verlernt sie selten, wenn Sie sie nicht sperren; der kombinierte Linker kann es.</translation>
    </message>
    <message>
        <source>Only Catscope runs it.</source>
        <translation>Er läuft nur in Catscope.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1, upper 95% bound</source>
        <translation>F1, obere 95%-Grenze</translation>
    </message>
    <message>
        <source>F1, lower 95% bound</source>
        <translation>F1, untere 95%-Grenze</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Neu falsch</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>nicht verknüpft</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)</source>
        <translation>JSON, mit dem Wortlaut jedes Fehlers (*.json);;CSV der Werte (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>catscope::ReviewActions</name>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>The link is right.</source>
        <translation>Die Verknüpfung ist richtig.</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>The link is wrong here.</source>
        <translation>Die Verknüpfung ist hier falsch.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>These words never mean this concept (MedCATtrainer’s “terminate”).</source>
        <translation>Diese Wörter bedeuten nie dieses Konzept („terminate“ in MedCATtrainer).</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Another concept is meant: choose it.</source>
        <translation>Ein anderes Konzept ist gemeint: Wählen Sie es.</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevant</translation>
    </message>
    <message>
        <source>Of no interest; leave it out of training.</source>
        <translation>Nicht von Interesse; im Training auslassen.</translation>
    </message>
    <message>
        <source>Clear the Decision</source>
        <translation>Entscheidung aufheben</translation>
    </message>
    <message>
        <source>Link These Words…</source>
        <translation>Diese Wörter verknüpfen…</translation>
    </message>
    <message>
        <source>Link these words (A)</source>
        <translation>Wörter verknüpfen (A)</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentar…</translation>
    </message>
    <message>
        <source>Relate to Another Link</source>
        <translation>Relation zu anderer Verknüpfung</translation>
    </message>
    <message>
        <source>Pin as Regression Case</source>
        <translation>Als Regressionsfall anheften</translation>
    </message>
    <message>
        <source>Confirm or reject this link first.</source>
        <translation>Bestätigen Sie diese Verknüpfung zuerst, oder lehnen Sie sie ab.</translation>
    </message>
    <message>
        <source>Pinned. Every later version is checked against this decision.</source>
        <translation>Angeheftet. Jede spätere Version wird an dieser Entscheidung geprüft.</translation>
    </message>
    <message>
        <source>End a Word Later</source>
        <translation>Ein Wort später enden</translation>
    </message>
    <message>
        <source>End a Word Earlier</source>
        <translation>Ein Wort früher enden</translation>
    </message>
    <message>
        <source>Start a Word Earlier</source>
        <translation>Ein Wort früher beginnen</translation>
    </message>
    <message>
        <source>Start a Word Later</source>
        <translation>Ein Wort später beginnen</translation>
    </message>
    <message>
        <source>Apply to the Same Words Everywhere…</source>
        <translation>Überall auf dieselben Wörter anwenden…</translation>
    </message>
    <message>
        <source>Accept All That Remain</source>
        <translation>Alle übrigen annehmen</translation>
    </message>
    <message>
        <source>Reject All That Remain</source>
        <translation>Alle übrigen ablehnen</translation>
    </message>
    <message>
        <source>Note Is Finished</source>
        <translation>Notiz ist fertig</translation>
    </message>
    <message>
        <source>Next Value of %1</source>
        <translation>Nächster Wert für %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Finish note (F)</source>
        <translation>Abschließen (F)</translation>
    </message>
    <message>
        <source>Saving decisions</source>
        <translation>Entscheidungen werden gespeichert</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Kommentar zu %1</translation>
    </message>
    <message>
        <source>Relating %1: now select the other link and press L again.</source>
        <translation>Relation von %1: Wählen Sie nun die andere Verknüpfung und drücken Sie erneut L.</translation>
    </message>
    <message>
        <source>No relation was made.</source>
        <translation>Es wurde keine Relation angelegt.</translation>
    </message>
    <message>
        <source>How does %1 relate to %2?</source>
        <translation>In welcher Relation steht %1 zu %2?</translation>
    </message>
    <message>
        <source>Decide on this link first.</source>
        <translation>Entscheiden Sie zuerst über diese Verknüpfung.</translation>
    </message>
    <message numerus="yes">
        <source>Decide on the %Ln open link(s) first, or accept them all with %1.</source>
        <translation>
            <numerusform>Entscheiden Sie zuerst über %Ln offene Verknüpfung, oder nehmen Sie alle mit %1 an.</numerusform>
            <numerusform>Entscheiden Sie zuerst über %Ln offene Verknüpfungen, oder nehmen Sie alle mit %1 an.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::SamplePage</name>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Draw patients at random for people to review. Comparing their answers with the model’s gives its accuracy.</source>
        <translation>Ziehen Sie zufällig Patienten zur Prüfung durch Personen. Der Vergleich ihrer Antworten mit denen des Modells ergibt dessen Genauigkeit.</translation>
    </message>
    <message>
        <source>&amp;Locked: the model never learns from these patients</source>
        <translation>&amp;Gesperrt: Das Modell lernt nie von diesen Patienten</translation>
    </message>
    <message>
        <source>&amp;Blind: hide the model’s links in their notes</source>
        <translation>&amp;Blind: Verknüpfungen des Modells in ihren Notizen verbergen</translation>
    </message>
    <message>
        <source>&amp;Draw the sample</source>
        <translation>Stichprobe &amp;ziehen</translation>
    </message>
    <message>
        <source>Remove the sample…</source>
        <translation>Stichprobe entfernen…</translation>
    </message>
    <message>
        <source>The model sorts the patients into these groups, and each is sampled separately. The scores are weighted back to all patients. The interval of sensitivity is wider than the margin, as a few missed patients can hide among many unflagged ones. To narrow it, review more of those.</source>
        <translation>Das Modell teilt die Patienten in diese Gruppen ein, und aus jeder wird getrennt gezogen. Die Werte werden auf alle Patienten hochgerechnet. Das Intervall der Sensitivität ist breiter als die Fehlerspanne, weil sich wenige übersehene Patienten unter vielen unmarkierten verbergen können. Um es zu verengen, prüfen Sie mehr von diesen.</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Stichprobe</translation>
    </message>
    <message>
        <source>Steps 4 and 5 use the sample that is chosen here.</source>
        <translation>Die Schritte 4 und 5 verwenden die hier gewählte Stichprobe.</translation>
    </message>
    <message>
        <source>&amp;Margin of error</source>
        <translation>&amp;Fehlerspanne</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval of PPV and NPV. A smaller one takes more reviews.</source>
        <translation>Die halbe Breite des 95-%-Intervalls von PPV und NPV. Eine kleinere erfordert mehr Prüfungen.</translation>
    </message>
    <message>
        <source>Expected &amp;accuracy</source>
        <translation>&amp;Erwartete Genauigkeit</translation>
    </message>
    <message>
        <source>Your guess of how often the model is right. It only sets the size.</source>
        <translation>Ihre Schätzung, wie oft das Modell richtig liegt. Sie bestimmt nur den Umfang.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed draws the same patients.</source>
        <translation>Derselbe Startwert zieht dieselben Patienten.</translation>
    </message>
    <message>
        <source>Not drawn yet</source>
        <translation>Noch nicht gezogen</translation>
    </message>
    <message>
        <source>Adjust the margin until the number of patients is one that you can review, then draw the sample.</source>
        <translation>Passen Sie die Fehlerspanne an, bis Sie die Zahl der Patienten bewältigen können, und ziehen Sie dann die Stichprobe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s), locked</source>
        <translation>
            <numerusform>%Ln Patient, gesperrt</numerusform>
            <numerusform>%Ln Patienten, gesperrt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln Patient</numerusform>
            <numerusform>%Ln Patienten</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample is drawn. Next, divide it among the reviewers, or review it yourself.</source>
        <translation>Die Stichprobe ist gezogen. Verteilen Sie sie nun auf die Prüfer, oder prüfen Sie sie selbst.</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>Neue Stichprobe</translation>
    </message>
    <message>
        <source>&amp;Draw it again with these settings</source>
        <translation>Mit diesen Einstellungen erneut &amp;ziehen</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Stichprobe %1</translation>
    </message>
    <message>
        <source>Waiting for the notes to be linked…</source>
        <translation>Warten auf die Verknüpfung der Notizen…</translation>
    </message>
    <message>
        <source>Open the project’s model pack to draw a sample.</source>
        <translation>Öffnen Sie das Modellpaket des Projekts, um eine Stichprobe zu ziehen.</translation>
    </message>
    <message>
        <source>Patients to review: %1</source>
        <translation>Zu prüfende Patienten: %1</translation>
    </message>
    <message>
        <source>Drawn. Patients: %L1. Notes: %L2.</source>
        <translation>Gezogen. Patienten: %L1. Notizen: %L2.</translation>
    </message>
    <message>
        <source>To review. Patients: %L1. Notes: %L2.</source>
        <translation>Zu prüfen. Patienten: %L1. Notizen: %L2.</translation>
    </message>
    <message>
        <source>Patients left out, as the model has learned from them: %L1.</source>
        <translation>Ausgelassene Patienten, von denen das Modell gelernt hat: %L1.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Another seed draws other patients, so most of the finished reviews leave the validation. To add patients, keep the seed and raise the sizes.</source>
        <translation>Ein anderer Startwert zieht andere Patienten, sodass die meisten abgeschlossenen Prüfungen aus der Validierung fallen. Um Patienten hinzuzufügen, behalten Sie den Startwert und erhöhen den Umfang.</translation>
    </message>
    <message>
        <source>Draw other patients</source>
        <translation>Andere Patienten ziehen</translation>
    </message>
    <message>
        <source>Remove “%1”? Its reviews stay, and the model may then learn from its notes.</source>
        <translation>„%1“ entfernen? Die Prüfungen bleiben, und das Modell darf dann aus diesen Notizen lernen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Changing the sample</source>
        <translation>Stichprobe wird geändert</translation>
    </message>
</context>
<context>
    <name>catscope::SettingsDialog</name>
    <message>
        <source>Project name</source>
        <translation>Projektname</translation>
    </message>
    <message>
        <source>Recorded with each decision</source>
        <translation>Wird bei jeder Entscheidung vermerkt</translation>
    </message>
    <message>
        <source>One task a line, such as
Negation: Affirmed, Negated
Experiencer: Patient, Family, Other</source>
        <translation>Eine Aufgabe je Zeile, etwa
Negation: Bejaht, Verneint
Betroffener: Patient, Familie, Andere</translation>
    </message>
    <message>
        <source>Such as: causes, treats</source>
        <translation>Etwa: verursacht, behandelt</translation>
    </message>
    <message>
        <source>Rules that extend the built-in ones; see the manual under Assertions</source>
        <translation>Regeln, die die eingebauten ergänzen; siehe „Assertions“ im Handbuch</translation>
    </message>
    <message>
        <source>CUIs or concept names, with commas or line breaks between them</source>
        <translation>CUIs oder Konzeptnamen, durch Kommas oder Zeilenumbrüche getrennt</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>This is a work file. The study sets the annotator, the filter and blind review.</source>
        <translation>Dies ist eine Arbeitsdatei. Die Studie legt Annotator, Filter und blinde Prüfung fest.</translation>
    </message>
    <message>
        <source>The concept sets are the filter. Change them in Study, step 1.</source>
        <translation>Die Konzeptmengen sind der Filter. Ändern Sie sie unter „Studie“, Schritt 1.</translation>
    </message>
    <message>
        <source>The model has no types.</source>
        <translation>Das Modell hat keine Typen.</translation>
    </message>
    <message>
        <source>Assertion rules</source>
        <translation>Aussageregeln</translation>
    </message>
    <message>
        <source>The task “%1” needs a name, a colon and its values, as in “Negation: Affirmed, Negated”.</source>
        <translation>Die Aufgabe „%1“ braucht einen Namen, einen Doppelpunkt und ihre Werte, wie in „Negation: Bejaht, Verneint“.</translation>
    </message>
    <message>
        <source>“%1” has made decisions in this project. Is “%2” another annotator, who reviews independently, or a new name for the same one?</source>
        <translation>„%1“ hat in diesem Projekt Entscheidungen getroffen. Ist „%2“ ein anderer Annotator, der unabhängig prüft, oder ein neuer Name für denselben?</translation>
    </message>
    <message>
        <source>&amp;Another annotator</source>
        <translation>&amp;Anderer Annotator</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Changed the project’s settings</source>
        <translation>Projekteinstellungen geändert</translation>
    </message>
</context>
<context>
    <name>catscope::ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Select the Next or Previous Word</source>
        <translation>Nächstes oder voriges Wort auswählen</translation>
    </message>
    <message>
        <source>Grow or Shrink the Selection by a Word</source>
        <translation>Auswahl um ein Wort erweitern oder kürzen</translation>
    </message>
    <message>
        <source>…by a Character</source>
        <translation>…um ein Zeichen</translation>
    </message>
    <message>
        <source>Back to the Note</source>
        <translation>Zurück zur Notiz</translation>
    </message>
    <message>
        <source>In a note</source>
        <translation>In einer Notiz</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>In Relations</source>
        <translation>Unter „Relationen“</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
</context>
<context>
    <name>catscope::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 linker</source>
        <translation>Linker „%1“</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>blind, %L1 marked</source>
        <translation>blind, %L1 markiert</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>%L1 von %L2 geprüft</translation>
    </message>
    <message>
        <source>no project</source>
        <translation>kein Projekt</translation>
    </message>
    <message>
        <source>saved  ·  annotator: %1</source>
        <translation>gespeichert  ·  Annotator: %1</translation>
    </message>
</context>
<context>
    <name>catscope::StudyResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>One row for every patient. Reviewers’ answers override the model. Select a cell to see its evidence.</source>
        <translation>Eine Zeile je Patient. Die Antworten der Prüfer gehen dem Modell vor. Wählen Sie eine Zelle, um ihre Belege zu sehen.</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Patienten suchen</translation>
    </message>
    <message>
        <source>Patients to show</source>
        <translation>Angezeigte Patienten</translation>
    </message>
    <message>
        <source>Export the patient &amp;table…</source>
        <translation>Patienten&amp;tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export the patient table</source>
        <translation>Patiententabelle exportieren</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv)</source>
        <translation>Tabellen (*.xlsx *.csv)</translation>
    </message>
    <message>
        <source>XLSX or CSV, by the suffix of the name. It has all patients, whatever is shown here.</source>
        <translation>XLSX oder CSV, je nach Dateiendung. Sie enthält alle Patienten, unabhängig von der Anzeige hier.</translation>
    </message>
    <message>
        <source>Export the re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>The model, sets, rule, sample, agreement and scores. It has no text of the notes.</source>
        <translation>Modell, Mengen, Regel, Stichprobe, Übereinstimmung und Werte. Er enthält keinen Text der Notizen.</translation>
    </message>
    <message>
        <source>Export the &amp;mentions…</source>
        <translation>&amp;Nennungen exportieren…</translation>
    </message>
    <message>
        <source>Export the mentions</source>
        <translation>Nennungen exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>One row for each mention, in the columns of OMOP’s NOTE_NLP. It quotes the notes.</source>
        <translation>Eine Zeile je Nennung, in den Spalten von OMOPs NOTE_NLP. Sie zitiert die Notizen.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Hand over the table together with the report, which says how it was made and how accurate it is.</source>
        <translation>Übergeben Sie die Tabelle zusammen mit dem Bericht, der angibt, wie sie entstand und wie genau sie ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln Patient</numerusform>
            <numerusform>%Ln Patienten</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the patient table for the statistician, and the report with its accuracy.</source>
        <translation>Exportieren Sie die Patiententabelle für die Statistik und den Bericht mit ihrer Genauigkeit.</translation>
    </message>
    <message>
        <source>You can export the table now, but its accuracy is unknown until you have done steps 3 to 5.</source>
        <translation>Sie können die Tabelle jetzt exportieren, aber ihre Genauigkeit ist erst nach den Schritten 3 bis 5 bekannt.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle Patienten</translation>
    </message>
    <message>
        <source>Positive for any set</source>
        <translation>Positiv für mindestens eine Menge</translation>
    </message>
    <message>
        <source>Negative for all sets</source>
        <translation>Negativ für alle Mengen</translation>
    </message>
    <message>
        <source>Positive for %1</source>
        <translation>Positiv für %1</translation>
    </message>
    <message>
        <source>Patient table</source>
        <translation>Patiententabelle</translation>
    </message>
    <message>
        <source>Waiting for the notes to be linked…</source>
        <translation>Warten auf die Verknüpfung der Notizen…</translation>
    </message>
    <message>
        <source>No patient matches. Change the search or the filter.</source>
        <translation>Kein Patient passt. Ändern Sie die Suche oder den Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln patient(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Patient</numerusform>
            <numerusform>%L1 von %Ln Patienten</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden until reviewed</source>
        <translation>bis zur Prüfung verborgen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln Nennung</numerusform>
            <numerusform>%Ln Nennungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Answered as unclear</source>
        <translation>Als unklar beantwortet</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Select a cell to see its evidence.</source>
        <translation>Wählen Sie eine Zelle, um ihre Belege zu sehen.</translation>
    </message>
    <message>
        <source>Evidence for patient %1</source>
        <translation>Belege für Patient %1</translation>
    </message>
    <message>
        <source>Evidence for patient %1: %2</source>
        <translation>Belege für Patient %1: %2</translation>
    </message>
    <message>
        <source>Blind review hides the model’s links until this patient is reviewed and adjudicated. You can turn it off in step 3 or in the project’s settings.</source>
        <translation>Die blinde Prüfung verbirgt die Verknüpfungen des Modells, bis dieser Patient geprüft und geschlichtet ist. Sie können sie in Schritt 3 oder in den Projekteinstellungen ausschalten.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>catscope::StudyReviewPanel</name>
    <message>
        <source>Notes of this patient</source>
        <translation>Notizen dieses Patienten</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Aussage</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Study questions</source>
        <translation>Fragen der Studie</translation>
    </message>
    <message>
        <source>Next patient</source>
        <translation>Nächster Patient</translation>
    </message>
    <message>
        <source>Next Patient</source>
        <translation>Nächster Patient</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Note %L1 of %L2</source>
        <translation>Notiz %L1 von %L2</translation>
    </message>
    <message>
        <source>Does patient %1 have:</source>
        <translation>Hat Patient %1:</translation>
    </message>
    <message>
        <source>%L1 of %L2 patients answered</source>
        <translation>%L1 von %L2 Patienten beantwortet</translation>
    </message>
    <message>
        <source>All patients are answered and saved. Close this file and send it back.</source>
        <translation>Alle Patienten sind beantwortet und gespeichert. Schließen Sie diese Datei, und senden Sie sie zurück.</translation>
    </message>
    <message>
        <source>All patients of the sample are answered. Go on in Study.</source>
        <translation>Alle Patienten der Stichprobe sind beantwortet. Weiter geht es unter „Studie“.</translation>
    </message>
    <message>
        <source>No to the rest, next (%1)</source>
        <translation>Rest mit Nein, weiter (%1)</translation>
    </message>
    <message>
        <source>Next patient (%1)</source>
        <translation>Nächster Patient (%1)</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>To finish a note (F), first link its mentions (A).</source>
        <translation>Um eine Notiz abzuschließen (F), verknüpfen Sie zuerst ihre Nennungen (A).</translation>
    </message>
    <message>
        <source>No mention of these sets is linked.</source>
        <translation>Keine Nennung dieser Mengen ist verknüpft.</translation>
    </message>
</context>
<context>
    <name>catscope::StudySession</name>
    <message>
        <source>Drawing the sample</source>
        <translation>Stichprobe wird gezogen</translation>
    </message>
    <message>
        <source>Updating the study</source>
        <translation>Studie wird aktualisiert</translation>
    </message>
</context>
<context>
    <name>catscope::StudyWorkspace</name>
    <message>
        <source>Update now</source>
        <translation>Jetzt aktualisieren</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Continue the review</source>
        <translation>Prüfung fortsetzen</translation>
    </message>
    <message>
        <source>Steps of the study</source>
        <translation>Schritte der Studie</translation>
    </message>
    <message>
        <source>Updating the figures…</source>
        <translation>Zahlen werden aktualisiert…</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>Die Zahlen sind veraltet.</translation>
    </message>
    <message>
        <source>This is the work file of %1</source>
        <translation>Dies ist die Arbeitsdatei von %1</translation>
    </message>
    <message>
        <source>Review its patients in Annotate, then send this file back. The study’s steps and results are in the project that it came from.</source>
        <translation>Prüfen Sie ihre Patienten unter „Annotieren“, und senden Sie die Datei dann zurück. Schritte und Ergebnisse der Studie stehen im Projekt, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>Now add the notes of the study</source>
        <translation>Fügen Sie nun die Notizen der Studie hinzu</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Öffnen Sie ein MedCAT-Modellpaket</translation>
    </message>
    <message>
        <source>A study finds the patients who have a condition, and measures how accurate that is. It needs a model pack and notes. If a patient has several notes, choose the column of patient ids when you add them.</source>
        <translation>Eine Studie findet die Patienten mit einer Erkrankung und misst, wie genau das gelingt. Sie braucht ein Modellpaket und Notizen. Hat ein Patient mehrere Notizen, wählen Sie beim Hinzufügen die Spalte der Patienten-IDs.</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>in Arbeit</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>Nach Schritt %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Zu Schritt %1</translation>
    </message>
    <message>
        <source>First draw a sample</source>
        <translation>Ziehen Sie zuerst eine Stichprobe</translation>
    </message>
    <message>
        <source>First define a concept set</source>
        <translation>Definieren Sie zuerst eine Konzeptmenge</translation>
    </message>
    <message>
        <source>This step needs step %1.</source>
        <translation>Dieser Schritt setzt Schritt %1 voraus.</translation>
    </message>
</context>
<context>
    <name>catscope::Table</name>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
</context>
<context>
    <name>catscope::TableImportDialog</name>
    <message>
        <source>Import preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>(find by heading)</source>
        <translation>(nach Überschrift suchen)</translation>
    </message>
</context>
<context>
    <name>catscope::Timeline</name>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
</context>
<context>
    <name>catscope::Tour</name>
    <message>
        <source>Correct a link</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>This is a demonstration with invented notes. The sister’s “MS” is linked wrongly: press 4 and choose Multiple sclerosis.</source>
        <translation>Dies ist eine Vorführung mit erfundenen Notizen. Das „MS“ der Schwester ist falsch verknüpft: Drücken Sie 4 und wählen Sie Multiple sclerosis.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Here the type changed the winner. Unfold “Numbers and plots” to compare concept and type similarity.</source>
        <translation>Hier hat der Typ den Sieger geändert. Klappen Sie „Zahlen und Diagramme“ auf, um Konzept- und Typähnlichkeit zu vergleichen.</translation>
    </message>
    <message>
        <source>Assign a type</source>
        <translation>Typ zuweisen</translation>
    </message>
    <message>
        <source>Some concepts have no type. Choose “Assign by rule”, match the name *anaesthetic, and give them Medicine.</source>
        <translation>Manche Konzepte haben keinen Typ. Wählen Sie „Nach Regel zuweisen“, geben Sie als Namen *anaesthetic ein und vergeben Sie Medicine.</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Ableiten</translation>
    </message>
    <message>
        <source>That type’s vectors are now stale. Choose “Derive type vectors” to bring them up to date.</source>
        <translation>Die Vektoren dieses Typs sind nun veraltet. Wählen Sie „Typvektoren ableiten“, um sie zu aktualisieren.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Choose “Train” to learn from your decisions, then keep the version. File &gt; New Model makes a model of your own.</source>
        <translation>Wählen Sie „Trainieren“, um aus Ihren Entscheidungen zu lernen, und behalten Sie die Version. Datei &gt; Neues Modell erstellt ein eigenes Modell.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 von %2 · %3</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>catscope::TrainWorkspace</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>See the effect before you keep it</source>
        <translation>Erst die Wirkung sehen, dann behalten</translation>
    </message>
    <message>
        <source>Train makes a new version of the model, and scores the training on notes that it has not seen. Fit the mix finds out whether types help. Nothing changes until you keep the result.</source>
        <translation>„Trainieren“ erstellt eine neue Version des Modells und bewertet das Training an Notizen, die es nicht gesehen hat. „Mischung anpassen“ ermittelt, ob Typen helfen. Nichts ändert sich, bis Sie das Ergebnis behalten.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Fit the mix</source>
        <translation>Mischung anpassen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Use this version</source>
        <translation>Version nutzen</translation>
    </message>
    <message>
        <source>Save as pack…</source>
        <translation>Als Paket speichern…</translation>
    </message>
    <message>
        <source>The pack as it was opened</source>
        <translation>Das Paket, wie es geöffnet wurde</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so this run was stopped. Please repeat it.</source>
        <translation>Das Modell hat sich inzwischen geändert, daher wurde dieser Lauf beendet. Bitte wiederholen Sie ihn.</translation>
    </message>
    <message>
        <source>Trying other linkers</source>
        <translation>Andere Linker werden ausprobiert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Bewertung läuft</translation>
    </message>
    <message>
        <source>Fitting the mix</source>
        <translation>Mischung wird angepasst</translation>
    </message>
    <message>
        <source>These annotations could not be used, and were left out.</source>
        <translation>Diese Annotationen waren nicht verwendbar und wurden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>catscope::TrainingForm</name>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>This project’s decisions</source>
        <translation>Entscheidungen des Projekts</translation>
    </message>
    <message>
        <source>An annotation file</source>
        <translation>Annotationsdatei</translation>
    </message>
    <message>
        <source>This project’s notes (self-supervised)</source>
        <translation>Projektnotizen (selbstüberwacht)</translation>
    </message>
    <message>
        <source>A file of notes (self-supervised)</source>
        <translation>Notizdatei (selbstüberwacht)</translation>
    </message>
    <message>
        <source>Check on</source>
        <translation>Testen an</translation>
    </message>
    <message>
        <source>A held-out fifth of the notes</source>
        <translation>Zurückgehaltenes Fünftel</translation>
    </message>
    <message>
        <source>Five folds, each in turn</source>
        <translation>Fünf Teile, reihum</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>&amp;Lernen aus</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose what to train on</source>
        <translation>Trainingsdaten wählen</translation>
    </message>
    <message>
        <source>&amp;Check on</source>
        <translation>&amp;Testen an</translation>
    </message>
    <message>
        <source>Linker</source>
        <translation>Linker</translation>
    </message>
    <message>
        <source>L&amp;inker</source>
        <translation>L&amp;inker</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Keep to the concept filters</source>
        <translation>Konzeptfilter beachten</translation>
    </message>
    <message>
        <source>Those of the pack, the project and the file.</source>
        <translation>Die des Pakets, des Projekts und der Datei.</translation>
    </message>
    <message>
        <source>Reset counts</source>
        <translation>Zähler zurücksetzen</translation>
    </message>
    <message>
        <source>Sets the count of each annotated concept to 100, so that well-trained ones can still move.</source>
        <translation>Setzt den Zähler jedes annotierten Konzepts auf 100, damit sich auch gut trainierte noch ändern können.</translation>
    </message>
    <message>
        <source>Penalize competing concepts</source>
        <translation>Konkurrierende Konzepte abwerten</translation>
    </message>
    <message>
        <source>A right link also counts against the other concepts of its name.</source>
        <translation>Eine richtige Verknüpfung zählt auch gegen die anderen Konzepte ihres Namens.</translation>
    </message>
    <message>
        <source>Train from false positives</source>
        <translation>Aus falsch Positiven lernen</translation>
    </message>
    <message>
        <source>A link at a span that nobody marked counts as wrong. Only in finished notes.</source>
        <translation>Eine Verknüpfung an einer Textstelle, die niemand markiert hat, zählt als falsch. Nur in abgeschlossenen Notizen.</translation>
    </message>
    <message>
        <source>Repeat decisions already learned</source>
        <translation>Gelernte Entscheidungen wiederholen</translation>
    </message>
    <message>
        <source>Otherwise no decision is counted twice.</source>
        <translation>Sonst zählt keine Entscheidung doppelt.</translation>
    </message>
    <message>
        <source>Allow mostly new concepts</source>
        <translation>Überwiegend neue Konzepte erlauben</translation>
    </message>
    <message>
        <source>Otherwise a file is refused if the model lacks most of its concepts.</source>
        <translation>Sonst wird eine Datei abgelehnt, wenn dem Modell die meisten ihrer Konzepte fehlen.</translation>
    </message>
    <message>
        <source>Evaluate on training notes too</source>
        <translation>Auch an Trainingsnotizen bewerten</translation>
    </message>
    <message>
        <source>Otherwise Evaluate leaves out the notes that the model was trained on.</source>
        <translation>Sonst lässt die Bewertung die Notizen aus, mit denen das Modell trainiert wurde.</translation>
    </message>
</context>
<context>
    <name>catscope::TuningPanel</name>
    <message>
        <source>Linker</source>
        <translation>Linker</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Apply to the model</source>
        <translation>Aufs Modell anwenden</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Train for this linker first, under Train.</source>
        <translation>Trainieren Sie zuerst unter „Trainieren“ für diesen Linker.</translation>
    </message>
    <message>
        <source>Links that change are marked in the note. The model stays as it is until you apply.</source>
        <translation>Verknüpfungen, die sich ändern, sind in der Notiz markiert. Das Modell bleibt bis zum Anwenden, wie es ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) in this note would change.</source>
        <translation>
            <numerusform>%Ln Verknüpfung in dieser Notiz würde sich ändern.</numerusform>
            <numerusform>%Ln Verknüpfungen in dieser Notiz würden sich ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>No type has vectors yet: derive them under Types.</source>
        <translation>Noch hat kein Typ Vektoren: Leiten Sie sie unter „Typen“ ab.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeComboBox</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>catscope::TypeEffectsPanel</name>
    <message>
        <source>Effect by type</source>
        <translation>Wirkung je Typ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Nennungen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Neu falsch</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstände</translation>
    </message>
    <message>
        <source>Ties at the 0.99 cap under two-step</source>
        <translation>Gleichstände an der Obergrenze 0,99 unter two-step</translation>
    </message>
    <message>
        <source>Mentions of the type</source>
        <translation>Nennungen des Typs</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Concept margin</source>
        <translation>Konzeptvorsprung</translation>
    </message>
    <message>
        <source>Type margin</source>
        <translation>Typvorsprung</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>A margin is the lead of the gold concept, or else of the chosen one, over its best rival. Types can help at the top left, and harm at the bottom right.</source>
        <translation>Der Vorsprung ist der Abstand des Referenzkonzepts, sonst des gewählten, zu seinem besten Konkurrenten. Typen können oben links helfen und unten rechts schaden.</translation>
    </message>
    <message>
        <source>Scoring mentions</source>
        <translation>Nennungen werden bewertet</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bei der Blindprüfung sind die Verknüpfungen des Modells verborgen.</translation>
    </message>
    <message>
        <source>Add documents with ambiguous names under Annotate.</source>
        <translation>Fügen Sie unter „Annotieren“ Dokumente mit mehrdeutigen Namen hinzu.</translation>
    </message>
    <message>
        <source>Derive type vectors first.</source>
        <translation>Leiten Sie zuerst Typvektoren ab.</translation>
    </message>
    <message>
        <source>Same link</source>
        <translation>Gleiche Verknüpfung</translation>
    </message>
    <message>
        <source>Changed, no decision</source>
        <translation>Geändert, ohne Entscheidung</translation>
    </message>
    <message>
        <source>Wrong either way</source>
        <translation>In beiden Fällen falsch</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message numerus="yes">
        <source>Types change %L1 of %Ln ambiguous mention(s): %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a decision.</source>
        <translation>
            <numerusform>Typen ändern %L1 von %Ln mehrdeutigen Nennung: %L2 behoben, %L3 verschlechtert, %L4 in beiden Fällen falsch, %L5 ohne Entscheidung.</numerusform>
            <numerusform>Typen ändern %L1 von %Ln mehrdeutigen Nennungen: %L2 behoben, %L3 verschlechtert, %L4 in beiden Fällen falsch, %L5 ohne Entscheidung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ties at the 0.99 cap: %1 with types, %2 without.</source>
        <translation>Gleichstände an der Obergrenze 0,99: %1 mit Typen, %2 ohne.</translation>
    </message>
    <message>
        <source>The project has more; reviewed notes were taken first.</source>
        <translation>Das Projekt hat mehr; geprüfte Notizen hatten Vorrang.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeList</name>
    <message>
        <source>Select several with Shift to tick them at once.</source>
        <translation>Wählen Sie mit der Umschalttaste mehrere aus, um sie auf einmal anzuhaken.</translation>
    </message>
</context>
<context>
    <name>catscope::TypePlots</name>
    <message>
        <source>Concepts in the type’s vector</source>
        <translation>Konzepte im Vektor des Typs</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Open the concept</source>
        <translation>Konzept öffnen</translation>
    </message>
    <message>
        <source>No trained concept has this type.</source>
        <translation>Kein trainiertes Konzept hat diesen Typ.</translation>
    </message>
    <message>
        <source>First principal component</source>
        <translation>Erste Hauptkomponente</translation>
    </message>
    <message>
        <source>Second principal component</source>
        <translation>Zweite Hauptkomponente</translation>
    </message>
    <message>
        <source>Train some concepts to map them.</source>
        <translation>Trainieren Sie Konzepte, um sie auf der Karte zu sehen.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Do types help?</source>
        <translation>Helfen Typen?</translation>
    </message>
    <message>
        <source>Next type</source>
        <translation>Nächster Typ</translation>
    </message>
    <message>
        <source>Type before</source>
        <translation>Voriger Typ</translation>
    </message>
    <message>
        <source>Train for the type-sequence or combined linker to see which types follow which.</source>
        <translation>Trainieren Sie für den Typfolge-Linker oder den kombinierten, um zu sehen, welche Typen auf welche folgen.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinl.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Mapping concepts</source>
        <translation>Karte wird berechnet</translation>
    </message>
    <message>
        <source>Other concepts</source>
        <translation>Andere Konzepte</translation>
    </message>
    <message>
        <source>Concepts of the selected type</source>
        <translation>Konzepte des gewählten Typs</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Trained concepts, up to the %L1 with most examples. Click one, or a type, to select it.</source>
        <translation>Trainierte Konzepte, höchstens die %L1 mit den meisten Beispielen. Klicken Sie eines oder einen Typ an, um auszuwählen.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeSimilarityPanel</name>
    <message>
        <source>Most confusable pairs of types</source>
        <translation>Am leichtesten verwechselbare Typpaare</translation>
    </message>
    <message>
        <source>Confusable type</source>
        <translation>Verwechselbarer Typ</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Shared names</source>
        <translation>Gemeinsame Namen</translation>
    </message>
    <message>
        <source>Names that have a candidate of each type</source>
        <translation>Namen mit je einem Kandidaten beider Typen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Other type</source>
        <translation>Anderer Typ</translation>
    </message>
    <message>
        <source>Derive type vectors to compare them.</source>
        <translation>Leiten Sie Typvektoren ab, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Show all types, not only those of the most confusable pairs</source>
        <translation>Alle Typen zeigen, nicht nur die der verwechselbarsten Paare</translation>
    </message>
</context>
<context>
    <name>catscope::TypesWorkspace</name>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The examples behind its vectors</source>
        <translation>Die Beispiele hinter seinen Vektoren</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>This model has no types. Assign some by rule or from a file.</source>
        <translation>Dieses Modell hat keine Typen. Weisen Sie welche nach einer Regel oder aus einer Datei zu.</translation>
    </message>
    <message>
        <source>Assign by rule…</source>
        <translation>Nach Regel zuweisen…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Derive type vectors</source>
        <translation>Typvektoren ableiten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>%L1 without a type</source>
        <translation>%L1 ohne Typ</translation>
    </message>
    <message numerus="yes">
        <source>Deriving would bring %Ln type(s) up to date.</source>
        <translation>
            <numerusform>Ableiten würde %Ln Typ aktualisieren.</numerusform>
            <numerusform>Ableiten würde %Ln Typen aktualisieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deriving would replace the directly trained vectors of %Ln type(s).</source>
        <translation>
            <numerusform>Ableiten würde die direkt trainierten Vektoren von %Ln Typ ersetzen.</numerusform>
            <numerusform>Ableiten würde die direkt trainierten Vektoren von %Ln Typen ersetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The context linker ignores types. Try two-step under Annotate, or fit it under Train.</source>
        <translation>Der Kontext-Linker ignoriert Typen. Probieren Sie den zweistufigen unter „Annotieren“ aus oder passen Sie ihn unter „Trainieren“ an.</translation>
    </message>
    <message>
        <source>A type’s vectors are the mean of its concepts’, weighted by their examples.</source>
        <translation>Die Vektoren eines Typs sind das Mittel der Vektoren seiner Konzepte, gewichtet nach deren Beispielen.</translation>
    </message>
    <message>
        <source>The name of the new type</source>
        <translation>Name des neuen Typs</translation>
    </message>
    <message>
        <source>Its id, which the pack and its output will use</source>
        <translation>Seine ID, die das Paket und dessen Ausgabe verwenden</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Modell wird geändert</translation>
    </message>
    <message>
        <source>The type’s new name</source>
        <translation>Neuer Name des Typs</translation>
    </message>
    <message>
        <source>Move the concepts of %1 into this type, and delete it:</source>
        <translation>%1 löschen und seine Konzepte in diesen Typ verschieben:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Assign types from a file</source>
        <translation>Typen aus einer Datei zuweisen</translation>
    </message>
    <message>
        <source>Tables of cui and type_id, MRSTY, semantic groups (*.csv *.tsv *.xlsx *.rrf *.RRF *.txt *.gz);;All files (*)</source>
        <translation>Tabellen mit cui und type_id, MRSTY, semantische Gruppen (*.csv *.tsv *.xlsx *.rrf *.RRF *.txt *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Concept id</source>
        <translation>Konzept-ID</translation>
    </message>
    <message>
        <source>Type id</source>
        <translation>Typ-ID</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Typname</translation>
    </message>
    <message>
        <source>Assigning types</source>
        <translation>Typen werden zugewiesen</translation>
    </message>
    <message>
        <source>Deriving type vectors</source>
        <translation>Typvektoren werden abgeleitet</translation>
    </message>
    <message>
        <source>No trained concept has a type, so there is nothing to derive from. Assign types, or train first.</source>
        <translation>Kein trainiertes Konzept hat einen Typ, daher lässt sich nichts ableiten. Weisen Sie Typen zu oder trainieren Sie zuerst.</translation>
    </message>
</context>
<context>
    <name>catscope::ValidationPage</name>
    <message>
        <source>Of the true cases, the share that the model finds</source>
        <translation>Anteil der echten Fälle, den das Modell findet</translation>
    </message>
    <message>
        <source>Of the non-cases, the share that it leaves unflagged</source>
        <translation>Anteil der Nicht-Fälle, den es unmarkiert lässt</translation>
    </message>
    <message>
        <source>Of those that it flags, the share that are true cases</source>
        <translation>Anteil echter Fälle unter den markierten</translation>
    </message>
    <message>
        <source>Of those that it does not flag, the share of non-cases</source>
        <translation>Anteil der Nicht-Fälle unter den unmarkierten</translation>
    </message>
    <message>
        <source>The harmonic mean of sensitivity and PPV</source>
        <translation>Das harmonische Mittel aus Sensitivität und PPV</translation>
    </message>
    <message>
        <source>not reachable</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>How well the model and the rule agree with the reviewers, weighted to all patients, with 95% confidence intervals.</source>
        <translation>Wie gut Modell und Regel mit den Prüfern übereinstimmen, auf alle Patienten hochgerechnet, mit 95-%-Konfidenzintervallen.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Scores by concept set</source>
        <translation>Werte je Konzeptmenge</translation>
    </message>
    <message>
        <source>Scores of the set</source>
        <translation>Werte der Menge</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Enlarge the sample…</source>
        <translation>Stichprobe vergrößern…</translation>
    </message>
    <message>
        <source>The model’s errors</source>
        <translation>Fehler des Modells</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>No error among the reviewed patients. In blind review, disputed ones are listed after adjudication.</source>
        <translation>Kein Fehler bei den geprüften Patienten. Bei blinder Prüfung erscheinen strittige nach der Schlichtung.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Needs the model</source>
        <translation>Braucht das Modell</translation>
    </message>
    <message>
        <source>Open the project’s model pack to compute the scores.</source>
        <translation>Öffnen Sie das Modellpaket des Projekts, um die Werte zu berechnen.</translation>
    </message>
    <message>
        <source>Awaits reviews</source>
        <translation>Wartet auf Prüfungen</translation>
    </message>
    <message>
        <source>The scores appear once patients are reviewed in step 4.</source>
        <translation>Die Werte erscheinen, sobald in Schritt 4 Patienten geprüft sind.</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Vorläufig</translation>
    </message>
    <message>
        <source>These scores are provisional: finish the review of the sample in step 4.</source>
        <translation>Diese Werte sind vorläufig: Schließen Sie die Prüfung der Stichprobe in Schritt 4 ab.</translation>
    </message>
    <message>
        <source>These scores use the majority’s answers: adjudicate the disagreements in step 4.</source>
        <translation>Diese Werte beruhen auf den Antworten der Mehrheit: Schlichten Sie die Abweichungen in Schritt 4.</translation>
    </message>
    <message>
        <source>Scores are ready</source>
        <translation>Werte liegen vor</translation>
    </message>
    <message>
        <source>If an interval is too wide, enlarge the sample. Otherwise go on to the results.</source>
        <translation>Ist ein Intervall zu breit, vergrößern Sie die Stichprobe. Sonst geht es mit den Ergebnissen weiter.</translation>
    </message>
    <message>
        <source>More patients needed for ± %L1</source>
        <translation>Weitere Patienten für ± %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2 patients reviewed. True positives: %L3; false positives: %L4; false negatives: %L5.</source>
        <translation>%L1 von %L2 Patienten geprüft. Richtig positiv: %L3; falsch positiv: %L4; falsch negativ: %L5.</translation>
    </message>
    <message numerus="yes">
        <source>%1: there are no scores at this level, because %Ln patient(s) answered Yes, such as %2, have finished notes in which no mention is linked. The annotator must link the mentions or reopen the notes.</source>
        <translation>
            <numerusform>%1: Auf dieser Ebene gibt es keine Werte, weil %Ln mit Ja beantworteter Patient, etwa %2, abgeschlossene Notizen ohne verknüpfte Nennung hat. Der Annotator muss die Nennungen verknüpfen oder die Notizen wieder öffnen.</numerusform>
            <numerusform>%1: Auf dieser Ebene gibt es keine Werte, weil %Ln mit Ja beantwortete Patienten, etwa %2, abgeschlossene Notizen ohne verknüpfte Nennung haben. Der Annotator muss die Nennungen verknüpfen oder die Notizen wieder öffnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level counts only patients whose notes are all finished, with every mention linked.</source>
        <translation>Diese Ebene zählt nur Patienten, deren Notizen alle abgeschlossen und deren Nennungen alle verknüpft sind.</translation>
    </message>
    <message>
        <source>The scores are undefined until each group of the sample has a reviewed patient.</source>
        <translation>Die Werte sind undefiniert, bis jede Gruppe der Stichprobe einen geprüften Patienten hat.</translation>
    </message>
    <message>
        <source>Left out as unclear: %L1.</source>
        <translation>Als unklar ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>Left out, as the model has learned from them: %L1.</source>
        <translation>Ausgelassen, weil das Modell von ihnen gelernt hat: %L1.</translation>
    </message>
    <message>
        <source>flags wrongly</source>
        <translation>markiert fälschlich</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>übersieht</translation>
    </message>
    <message>
        <source>The model’s errors (%L1)</source>
        <translation>Fehler des Modells (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>Add about %Ln patient(s) to the sample? All finished reviews stay.</source>
        <translation>
            <numerusform>Etwa %Ln Patienten zur Stichprobe hinzufügen? Alle abgeschlossenen Prüfungen bleiben.</numerusform>
            <numerusform>Etwa %Ln Patienten zur Stichprobe hinzufügen? Alle abgeschlossenen Prüfungen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add patients</source>
        <translation>Patienten hinzufügen</translation>
    </message>
</context>
<context>
    <name>catscope::VisitView</name>
    <message>
        <source>As recorded</source>
        <translation>Wie erfasst</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Diagnoses: untick one to do without it</source>
        <translation>Diagnosen: Haken entfernen, um eine wegzulassen</translation>
    </message>
    <message>
        <source>Ranked drugs</source>
        <translation>Arzneimittel nach Rang</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Arzneimittel</translation>
    </message>
    <message>
        <source>Those in bold are recommended: their probability is over 0.3.</source>
        <translation>Die fett gedruckten werden empfohlen: Ihre Wahrscheinlichkeit liegt über 0,3.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinl.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Since the diagnoses were changed.</source>
        <translation>Seit der Änderung der Diagnosen.</translation>
    </message>
    <message>
        <source>What moved the drug</source>
        <translation>Einflüsse auf das Arzneimittel</translation>
    </message>
    <message>
        <source>Diagnosis or earlier visit</source>
        <translation>Diagnose oder früherer Besuch</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The probability, less what it would be without this.</source>
        <translation>Die Wahrscheinlichkeit abzüglich derjenigen ohne diesen Eintrag.</translation>
    </message>
    <message>
        <source>This visit has no diagnosis.</source>
        <translation>Dieser Besuch hat keine Diagnose.</translation>
    </message>
    <message>
        <source>This visit has no drug.</source>
        <translation>Dieser Besuch hat kein Arzneimittel.</translation>
    </message>
    <message>
        <source>There is no diagnosis and no earlier visit.</source>
        <translation>Es gibt keine Diagnose und keinen früheren Besuch.</translation>
    </message>
    <message>
        <source>Train or open a model to rank the drugs.</source>
        <translation>Trainieren oder öffnen Sie ein Modell, um die Rangfolge der Arzneimittel zu sehen.</translation>
    </message>
    <message>
        <source>Visit %L1 of %L2, on %3</source>
        <translation>Besuch %L1 von %L2, am %3</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>What moved %1</source>
        <translation>Einflüsse auf %1</translation>
    </message>
    <message>
        <source>Add a diagnosis</source>
        <translation>Diagnose hinzufügen</translation>
    </message>
</context>
<context>
    <name>catscope::VisitsDialog</name>
    <message>
        <source>Only drugs started in a visit’s &amp;first 24 hours</source>
        <translation>Nur in den &amp;ersten 24 Stunden eines Besuchs begonnene Arzneimittel</translation>
    </message>
    <message>
        <source>Read visits</source>
        <translation>Besuche einlesen</translation>
    </message>
    <message>
        <source>This project’s notes</source>
        <translation>Notizen dieses Projekts</translation>
    </message>
    <message>
        <source>Read the visits</source>
        <translation>Besuche einlesen</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Besuch</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>(one a date)</source>
        <translation>(einer je Datum)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Each row holds one code. Its kind is a word such as “diagnosis” or “drug”.</source>
        <translation>Jede Zeile enthält einen Code. Seine Art ist ein Wort wie „diagnosis“ oder „drug“.</translation>
    </message>
    <message>
        <source>Types that are diagnoses</source>
        <translation>Typen für Diagnosen</translation>
    </message>
    <message>
        <source>Types that are drugs</source>
        <translation>Typen für Arzneimittel</translation>
    </message>
    <message>
        <source>Not needed if notes have names such as p17_2024-03-01</source>
        <translation>Unnötig, wenn Notizen Namen wie p17_2024-03-01 haben</translation>
    </message>
    <message>
        <source>&amp;Table of name, patient and date</source>
        <translation>&amp;Tabelle mit name, patient und date</translation>
    </message>
    <message>
        <source>Choose the table of the notes</source>
        <translation>Tabelle zu den Notizen wählen</translation>
    </message>
    <message>
        <source>A patient’s notes of one date are a visit. Rejected and negated links are left out.</source>
        <translation>Die Notizen eines Patienten vom selben Datum sind ein Besuch. Abgelehnte und verneinte Verknüpfungen werden ausgelassen.</translation>
    </message>
    <message>
        <source>Hierarchy of diagnoses</source>
        <translation>Hierarchie der Diagnosen</translation>
    </message>
    <message>
        <source>Hierarchy of drugs</source>
        <translation>Hierarchie der Arzneimittel</translation>
    </message>
    <message>
        <source>Whichever fits the codes</source>
        <translation>Passend zu den Codes</translation>
    </message>
    <message>
        <source>The model’s is-a links</source>
        <translation>Ist-ein-Beziehungen des Modells</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>A table of code and parent…</source>
        <translation>Tabelle mit code und parent…</translation>
    </message>
    <message>
        <source>Choose a table of code and parent</source>
        <translation>Tabelle mit code und parent wählen</translation>
    </message>
    <message>
        <source>Hierarchy of &amp;diagnoses</source>
        <translation>Hierarchie der &amp;Diagnosen</translation>
    </message>
    <message>
        <source>Hierarchy of d&amp;rugs</source>
        <translation>Hierarchie der &amp;Arzneimittel</translation>
    </message>
    <message>
        <source>&amp;Map of drug codes</source>
        <translation>&amp;Zuordnung der Arzneimittelcodes</translation>
    </message>
    <message>
        <source>Choose a map of drug codes</source>
        <translation>Zuordnung der Arzneimittelcodes wählen</translation>
    </message>
    <message>
        <source>Dates such &amp;as 03/04/2020</source>
        <translation>Datum &amp;wie 03/04/2020</translation>
    </message>
    <message>
        <source>Fewest &amp;visits with a code</source>
        <translation>Mindestzahl der &amp;Besuche je Code</translation>
    </message>
    <message>
        <source>Choose the column for “%1”.</source>
        <translation>Wählen Sie die Spalte für „%1“.</translation>
    </message>
    <message>
        <source>Tick at least one type in each list.</source>
        <translation>Haken Sie in jeder Liste mindestens einen Typ an.</translation>
    </message>
    <message>
        <source>Optional: a table with the columns ndc and atc</source>
        <translation>Optional: Tabelle mit den Spalten ndc und atc</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Aus den Angaben erkennen</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
</context>
<context>
    <name>catscope::WorkFilesPanel</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Such as: Ann, Bob, Cy</source>
        <translation>Etwa: Ann, Bob, Cy</translation>
    </message>
    <message>
        <source>&amp;Blind: the files hold none of the model’s links</source>
        <translation>&amp;Blind: Die Dateien enthalten keine Verknüpfung des Modells</translation>
    </message>
    <message>
        <source>&amp;Write work files…</source>
        <translation>Arbeitsdateien &amp;schreiben…</translation>
    </message>
    <message>
        <source>Review &amp;here</source>
        <translation>&amp;Hier prüfen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Patients answered</source>
        <translation>Beantwortete Patienten</translation>
    </message>
    <message>
        <source>Notes finished</source>
        <translation>Abgeschlossene Notizen</translation>
    </message>
    <message>
        <source>Last merged</source>
        <translation>Zuletzt zusammengeführt</translation>
    </message>
    <message>
        <source>Review your share, or the whole sample, in this project</source>
        <translation>Ihren Teil oder die ganze Stichprobe in diesem Projekt prüfen</translation>
    </message>
    <message>
        <source>Each annotator’s progress appears here once you have written the work files.</source>
        <translation>Der Fortschritt jedes Annotators erscheint hier, sobald Sie die Arbeitsdateien geschrieben haben.</translation>
    </message>
    <message>
        <source>&amp;Merge work files…</source>
        <translation>Arbeitsdateien &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>Merge work files</source>
        <translation>Arbeitsdateien zusammenführen</translation>
    </message>
    <message>
        <source>Catscope projects (*.catscope)</source>
        <translation>Catscope-Projekte (*.catscope)</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>&amp;Annotatoren</translation>
    </message>
    <message>
        <source>Their names, with commas between them. Include your own if you review.</source>
        <translation>Ihre Namen, durch Kommas getrennt. Nennen Sie auch Ihren eigenen, wenn Sie mitprüfen.</translation>
    </message>
    <message>
        <source>&amp;Overlap</source>
        <translation>Über&amp;lappung</translation>
    </message>
    <message>
        <source>The share of patients that everyone reviews. Agreement is measured on them.</source>
        <translation>Der Anteil der Patienten, den alle prüfen. An ihnen wird die Übereinstimmung gemessen.</translation>
    </message>
    <message>
        <source>Enter the names to see each annotator’s share.</source>
        <translation>Geben Sie die Namen ein, um den Anteil jedes Annotators zu sehen.</translation>
    </message>
    <message>
        <source>First draw a sample in step 3.</source>
        <translation>Ziehen Sie zuerst in Schritt 3 eine Stichprobe.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln patient(s)</source>
        <translation>
            <numerusform>%1: %Ln Patient</numerusform>
            <numerusform>%1: %Ln Patienten</numerusform>
        </translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>Choose a folder for the work files</source>
        <translation>Ordner für die Arbeitsdateien wählen</translation>
    </message>
    <message>
        <source>Writing work files</source>
        <translation>Arbeitsdateien werden geschrieben</translation>
    </message>
    <message>
        <source>The files are in %1. Send each annotator their own: it holds notes, so use a channel for patient data. They open it in Catscope, review, and send it back.</source>
        <translation>Die Dateien liegen in %1. Senden Sie jedem Annotator seine eigene: Sie enthält Notizen, nutzen Sie also einen Weg für Patientendaten. Er öffnet sie in Catscope, prüft und sendet sie zurück.</translation>
    </message>
    <message>
        <source>Merging work files</source>
        <translation>Arbeitsdateien werden zusammengeführt</translation>
    </message>
    <message>
        <source>%1: nothing new.</source>
        <translation>%1: nichts Neues.</translation>
    </message>
    <message>
        <source>%1: new or changed patients: %2; notes: %3.</source>
        <translation>%1: neue oder geänderte Patienten: %2; Notizen: %3.</translation>
    </message>
    <message>
        <source>Conflicts in which the project’s version was kept: %L1.</source>
        <translation>Konflikte, bei denen die Fassung des Projekts blieb: %L1.</translation>
    </message>
    <message>
        <source>These reviews by %1 were changed both in this project and in the work file. All else is merged. Replace them with the work file’s version?</source>
        <translation>Diese Prüfungen von %1 wurden sowohl in diesem Projekt als auch in der Arbeitsdatei geändert. Alles andere ist zusammengeführt. Durch die Fassung der Arbeitsdatei ersetzen?</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… und %L1 weitere</translation>
    </message>
    <message>
        <source>Use the work file</source>
        <translation>Arbeitsdatei verwenden</translation>
    </message>
</context>
</TS>
