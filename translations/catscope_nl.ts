<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="nl">
<context>
    <name>Catscope</name>
    <message>
        <source>Links clinical text to concepts with MedCAT model packs, and shows why.</source>
        <translation>Koppelt klinische tekst aan concepten met MedCAT-modelpakketten, en laat zien waarom.</translation>
    </message>
    <message>
        <source>A project, a model pack, notes, or any mix of them.</source>
        <translation>Een project, een modelpakket, notities of een combinatie daarvan.</translation>
    </message>
    <message>
        <source>is not valid UTF-8</source>
        <translation>is geen geldige UTF-8</translation>
    </message>
    <message>
        <source>annotationPaths and textPaths are both empty</source>
        <translation>annotationPaths en textPaths zijn beide leeg</translation>
    </message>
    <message>
        <source>a rule file must not exceed %L1 bytes</source>
        <translation>een regelbestand mag hoogstens %L1 bytes groot zijn</translation>
    </message>
    <message>
        <source>a rule file must be encoded as UTF-8</source>
        <translation>een regelbestand moet in UTF-8 gecodeerd zijn</translation>
    </message>
    <message>
        <source>“%1” in the mention</source>
        <translation>‘%1’ in de vermelding</translation>
    </message>
    <message>
        <source>“%1” before the mention</source>
        <translation>‘%1’ vóór de vermelding</translation>
    </message>
    <message>
        <source>“%1” in or near the mention</source>
        <translation>‘%1’ in of bij de vermelding</translation>
    </message>
    <message>
        <source>“%1” after the mention</source>
        <translation>‘%1’ na de vermelding</translation>
    </message>
    <message>
        <source>the untrained prediction, %1</source>
        <translation>de ongetrainde voorspelling, %1</translation>
    </message>
    <message>
        <source>a phrase for %1 in the mention</source>
        <translation>een frase voor %1 in de vermelding</translation>
    </message>
    <message>
        <source>the mention starts its sentence</source>
        <translation>de vermelding begint haar zin</translation>
    </message>
    <message>
        <source>the mention ends its sentence</source>
        <translation>de vermelding eindigt haar zin</translation>
    </message>
    <message>
        <source>the mention is its whole sentence</source>
        <translation>de vermelding is de hele zin</translation>
    </message>
    <message>
        <source>the length of the mention</source>
        <translation>de lengte van de vermelding</translation>
    </message>
    <message>
        <source>the rules find that the patient has it</source>
        <translation>volgens de regels heeft de patiënt het</translation>
    </message>
    <message>
        <source>the rules do not find that the patient has it</source>
        <translation>de regels vinden niet dat de patiënt het heeft</translation>
    </message>
    <message>
        <source>the rules give %1</source>
        <translation>de regels geven %1</translation>
    </message>
    <message>
        <source>the section “%1”</source>
        <translation>de sectie ‘%1’</translation>
    </message>
    <message>
        <source>the phrase has more than %1 tokens</source>
        <translation>de frase heeft meer dan %1 tokens</translation>
    </message>
    <message>
        <source>&lt;start&gt; must be the first token of a phrase</source>
        <translation>&lt;start&gt; moet het eerste token van een frase zijn</translation>
    </message>
    <message>
        <source>the phrase is in more than %1 rules</source>
        <translation>de frase staat in meer dan %1 regels</translation>
    </message>
    <message>
        <source>the phrase “%1”</source>
        <translation>de frase ‘%1’</translation>
    </message>
    <message>
        <source>“%1” is not a task; expected Negation, Experiencer, Temporality or Certainty</source>
        <translation>‘%1’ is geen taak; verwacht wordt Negation, Experiencer, Temporality of Certainty</translation>
    </message>
    <message>
        <source>“%1” must be written as %2=VALUE, where VALUE is one of: %3</source>
        <translation>‘%1’ moet worden geschreven als %2=WAARDE, met een van deze waarden: %3</translation>
    </message>
    <message>
        <source>within=%1: expected a number from 1 to %2</source>
        <translation>within=%1: verwacht wordt een getal van 1 tot %2</translation>
    </message>
    <message>
        <source>brackets and $names are nested more than %1 deep</source>
        <translation>haken en $namen zijn dieper dan %1 niveaus genest</translation>
    </message>
    <message>
        <source>the rules must not exceed %L1 characters</source>
        <translation>de regels mogen hoogstens %L1 tekens lang zijn</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>regel %1</translation>
    </message>
    <message>
        <source>expected a definition, as in “$name = phrase | phrase”</source>
        <translation>verwacht wordt een definitie zoals ‘$naam = frase | frase’</translation>
    </message>
    <message>
        <source>“%1” is not a kind of rule; expected forward, backward, terminator, pseudo, section or class. A line of phrases must be indented.</source>
        <translation>‘%1’ is geen soort regel; verwacht wordt forward, backward, terminator, pseudo, section of class. Een regel met frasen moet inspringen.</translation>
    </message>
    <message>
        <source>the rule names no task, as in “forward Negation=Negated”</source>
        <translation>de regel noemt geen taak, zoals in ‘forward Negation=Negated’</translation>
    </message>
    <message>
        <source>the section has no name, as in “section family_history Experiencer=Other”</source>
        <translation>de sectie heeft geen naam, zoals in ‘section family_history Experiencer=Other’</translation>
    </message>
    <message>
        <source>a class must have one name, as in “class symptom”</source>
        <translation>een klasse moet één naam hebben, zoals in ‘class symptom’</translation>
    </message>
    <message>
        <source>phrases must follow a rule, such as “forward Negation=Negated”</source>
        <translation>frasen moeten volgen op een regel zoals ‘forward Negation=Negated’</translation>
    </message>
    <message>
        <source>the phrase is empty, or all of its words are optional</source>
        <translation>de frase is leeg, of al haar woorden zijn optioneel</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>‘%1’ ontbreekt</translation>
    </message>
    <message>
        <source>an alternative has no words</source>
        <translation>een alternatief heeft geen woorden</translation>
    </message>
    <message>
        <source>“%1” has no opening bracket</source>
        <translation>‘%1’ heeft geen openingshaak</translation>
    </message>
    <message>
        <source>%1 is not defined on an earlier line</source>
        <translation>%1 is niet op een eerdere regel gedefinieerd</translation>
    </message>
    <message>
        <source>%1 is unknown; expected &lt;start&gt;, &lt;end&gt;, &lt;word&gt;, &lt;number&gt;, &lt;year&gt; or &lt;cell&gt;</source>
        <translation>%1 is onbekend; verwacht wordt &lt;start&gt;, &lt;end&gt;, &lt;word&gt;, &lt;number&gt;, &lt;year&gt; of &lt;cell&gt;</translation>
    </message>
    <message>
        <source>the rules expand to more than %L1 tokens</source>
        <translation>de regels leveren meer dan %L1 tokens op</translation>
    </message>
    <message>
        <source>the stored model data is damaged: “%1” is %2; expected %3</source>
        <translation>de opgeslagen modelgegevens zijn beschadigd: ‘%1’ is %2; verwacht: %3</translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation>van lengte %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>lengte %1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>een getal van %1 tot %2</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>afwezig</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>een geheel getal</translation>
    </message>
    <message>
        <source>the stored model data is damaged: invalid CBOR at byte %1 (%2)</source>
        <translation>de opgeslagen modelgegevens zijn beschadigd: ongeldige CBOR bij byte %1 (%2)</translation>
    </message>
    <message>
        <source>the model data was stored by a newer Catscope; please upgrade</source>
        <translation>de modelgegevens zijn opgeslagen door een nieuwere Catscope; werk het programma bij</translation>
    </message>
    <message>
        <source>A thread cannot be started: there is not enough memory, or the thread limit is reached.</source>
        <translation>Een thread kan niet worden gestart: er is te weinig geheugen, of de threadlimiet is bereikt.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Hiervoor is niet genoeg geheugen.</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>nog minder dan een minuut</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>nog ongeveer %Ln minuut</numerusform>
            <numerusform>nog ongeveer %Ln minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>one table would hold more than 4 billion items</source>
        <translation>één tabel zou meer dan 4 miljard items bevatten</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>byte %1</translation>
    </message>
    <message>
        <source>is not valid JSON (%1, at %2)</source>
        <translation>is geen geldige JSON (%1, bij %2)</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV voor spreadsheets</translation>
    </message>
    <message>
        <source>One row for each link, with its state. Catscope does not read it back.</source>
        <translation>Eén rij per koppeling, met haar status. Catscope leest dit niet terug.</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>is geen JSON-object</translation>
    </message>
    <message>
        <source>BioC JSON</source>
        <translation>BioC-JSON</translation>
    </message>
    <message>
        <source>For text-mining tools. States and meta-annotations become infons.</source>
        <translation>Voor tekstminingprogramma’s. Statussen en meta-annotaties worden infons.</translation>
    </message>
    <message>
        <source>document “%1”</source>
        <translation>document ‘%1’</translation>
    </message>
    <message>
        <source>has no list called “passages”</source>
        <translation>heeft geen lijst met de naam ‘passages’</translation>
    </message>
    <message>
        <source>has half of a surrogate pair in its text</source>
        <translation>heeft een half surrogaatpaar in de tekst</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 MiB</source>
        <translation>overschrijdt de limiet van %1 MiB</translation>
    </message>
    <message>
        <source>the infons of passages and sentences are not kept</source>
        <translation>de infons van passages en zinnen worden niet bewaard</translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation>annotatie %1</translation>
    </message>
    <message>
        <source>relation %1</source>
        <translation>relatie %1</translation>
    </message>
    <message>
        <source>it does not relate two spans or two concept ids</source>
        <translation>ze verbindt geen twee fragmenten of twee concept-id’s</translation>
    </message>
    <message>
        <source>one of its spans is missing</source>
        <translation>een van haar fragmenten ontbreekt</translation>
    </message>
    <message>
        <source>entity declarations are not allowed</source>
        <translation>entiteitsdeclaraties zijn niet toegestaan</translation>
    </message>
    <message>
        <source>the root element is not “collection”</source>
        <translation>het hoofdelement is niet ‘collection’</translation>
    </message>
    <message>
        <source>is not valid BioC XML (%1, at line %2)</source>
        <translation>is geen geldige BioC-XML (%1, op regel %2)</translation>
    </message>
    <message>
        <source>an element has more than the limit of %L1 infons</source>
        <translation>een element overschrijdt de limiet van %L1 infons</translation>
    </message>
    <message>
        <source>not an element of BioC at this position</source>
        <translation>op deze positie geen element van BioC</translation>
    </message>
    <message>
        <source>BioC XML</source>
        <translation>BioC-XML</translation>
    </message>
    <message>
        <source>the span has no start and end</source>
        <translation>het fragment heeft geen begin en einde</translation>
    </message>
    <message>
        <source>an earlier span has the same id</source>
        <translation>een eerder fragment heeft dezelfde id</translation>
    </message>
    <message>
        <source>this is not a line of brat’s standoff format</source>
        <translation>dit is geen regel in het standoff-formaat van brat</translation>
    </message>
    <message>
        <source>brat events are not read</source>
        <translation>brat-gebeurtenissen worden niet gelezen</translation>
    </message>
    <message>
        <source>brat equivalences, and lines that refer to no span, are not read</source>
        <translation>brat-equivalenties en regels die naar geen fragment verwijzen worden niet gelezen</translation>
    </message>
    <message>
        <source>it refers to a span that is missing</source>
        <translation>dit verwijst naar een fragment dat ontbreekt</translation>
    </message>
    <message>
        <source>the span has more than the limit of %1 normalizations</source>
        <translation>het fragment overschrijdt de limiet van %1 normalisaties</translation>
    </message>
    <message>
        <source>a further concept id of a span was kept, as a composite</source>
        <translation>een extra concept-id van een fragment is bewaard als samengestelde id</translation>
    </message>
    <message>
        <source>a span’s concept id from a further database was kept; the first id that the model has is used</source>
        <translation>de concept-id van een fragment uit een andere database is bewaard; de eerste id die het model kent wordt gebruikt</translation>
    </message>
    <message>
        <source>the span already has another value for this attribute</source>
        <translation>het fragment heeft al een andere waarde voor dit attribuut</translation>
    </message>
    <message>
        <source>not a .txt or .ann file of brat</source>
        <translation>geen .txt- of .ann-bestand van brat</translation>
    </message>
    <message>
        <source>is not an .ann file or a directory that has one</source>
        <translation>is geen .ann-bestand of een map die er een bevat</translation>
    </message>
    <message>
        <source>brat is a directory of files, so it cannot be written to standard output</source>
        <translation>brat is een map met bestanden en kan niet naar de standaarduitvoer worden geschreven</translation>
    </message>
    <message>
        <source>is in use; brat files go into a new or empty folder</source>
        <translation>is in gebruik; brat-bestanden moeten in een nieuwe of lege map</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kan niet worden geschreven (%1)</translation>
    </message>
    <message>
        <source>brat (a folder)</source>
        <translation>brat (een map)</translation>
    </message>
    <message>
        <source>A .txt and an .ann file for each note. States and meta-annotations become attributes.</source>
        <translation>Een .txt- en een .ann-bestand per notitie. Statussen en meta-annotaties worden attributen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) were rewritten to the model’s spelling</source>
        <translation>
            <numerusform>%Ln concept-id is omgezet naar de schrijfwijze van het model</numerusform>
            <numerusform>%Ln concept-id’s zijn omgezet naar de schrijfwijze van het model</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept id(s) are not in the model, such as %1</source>
        <translation>
            <numerusform>%Ln concept-id staat niet in het model, zoals %1</numerusform>
            <numerusform>%Ln concept-id’s staan niet in het model, zoals %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have no concept id</source>
        <translation>
            <numerusform>%Ln fragment heeft geen concept-id</numerusform>
            <numerusform>%Ln fragmenten hebben geen concept-id</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have several concept ids</source>
        <translation>
            <numerusform>%Ln fragment heeft meerdere concept-id’s</numerusform>
            <numerusform>%Ln fragmenten hebben meerdere concept-id’s</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of its %L2 concept ids are not in the model, such as %3; use a model of the same terminology</source>
        <translation>%L1 van de %L2 concept-id’s staan niet in het model, zoals %3; gebruik een model van dezelfde terminologie</translation>
    </message>
    <message>
        <source>the annotation format %1 cannot be read; convert it to MedCATtrainer JSON, PubTator, brat or BioC</source>
        <translation>het annotatieformaat %1 kan niet worden gelezen; zet het om naar MedCATtrainer-JSON, PubTator, brat of BioC</translation>
    </message>
    <message>
        <source>it is not in an annotation format, unlike other files of its folder</source>
        <translation>het heeft geen annotatieformaat, anders dan andere bestanden in de map</translation>
    </message>
    <message>
        <source>no concept id; the span is kept, and trains no concept</source>
        <translation>geen concept-id; het fragment blijft bewaard en traint geen concept</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed link(s).</source>
        <translation>
            <numerusform>%Ln niet-beoordeelde koppeling weggelaten.</numerusform>
            <numerusform>%Ln niet-beoordeelde koppelingen weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln rejected link(s).</source>
        <translation>
            <numerusform>%Ln afgewezen koppeling weggelaten.</numerusform>
            <numerusform>%Ln afgewezen koppelingen weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln span(s) that are discontinuous or do not have exactly one concept.</source>
        <translation>
            <numerusform>%Ln fragment met een onderbreking of zonder precies één concept weggelaten.</numerusform>
            <numerusform>%Ln fragmenten met een onderbreking of zonder precies één concept weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln meta-annotation(s).</source>
        <translation>
            <numerusform>%Ln meta-annotatie weggelaten.</numerusform>
            <numerusform>%Ln meta-annotaties weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unconfirmed meta-annotation(s).</source>
        <translation>
            <numerusform>%Ln onbevestigde meta-annotatie weggelaten.</numerusform>
            <numerusform>%Ln onbevestigde meta-annotaties weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s).</source>
        <translation>
            <numerusform>%Ln relatie weggelaten.</numerusform>
            <numerusform>%Ln relaties weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln unreviewed relation(s).</source>
        <translation>
            <numerusform>%Ln niet-beoordeelde relatie weggelaten.</numerusform>
            <numerusform>%Ln niet-beoordeelde relaties weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln relation(s) between concepts without spans.</source>
        <translation>
            <numerusform>%Ln relatie tussen concepten zonder fragmenten weggelaten.</numerusform>
            <numerusform>%Ln relaties tussen concepten zonder fragmenten weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the patient id, date and columns of %Ln note(s).</source>
        <translation>
            <numerusform>Patiënt-id, datum en kolommen van %Ln notitie weggelaten.</numerusform>
            <numerusform>Patiënt-id, datum en kolommen van %Ln notities weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the annotator and time of %Ln link(s).</source>
        <translation>
            <numerusform>Annotator en tijdstip van %Ln koppeling weggelaten.</numerusform>
            <numerusform>Annotator en tijdstip van %Ln koppelingen weggelaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced each line break character with a space in %Ln note(s).</source>
        <translation>
            <numerusform>In %Ln notitie is elk regeleindeteken door een spatie vervangen.</numerusform>
            <numerusform>In %Ln notities is elk regeleindeteken door een spatie vervangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the control characters that XML cannot hold with spaces in %Ln note(s).</source>
        <translation>
            <numerusform>In %Ln notitie zijn stuurtekens die XML niet toestaat door spaties vervangen.</numerusform>
            <numerusform>In %Ln notities zijn stuurtekens die XML niet toestaat door spaties vervangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln link(s) as rejected or unreviewed. Other programs may ignore the mark.</source>
        <translation>
            <numerusform>%Ln koppeling gemarkeerd als afgewezen of niet beoordeeld. Andere programma’s negeren dat mogelijk.</numerusform>
            <numerusform>%Ln koppelingen gemarkeerd als afgewezen of niet beoordeeld. Andere programma’s negeren dat mogelijk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) are not completely reviewed, or only for some concepts. Other programs may take them as complete.</source>
        <translation>
            <numerusform>%Ln notitie is niet volledig of alleen voor sommige concepten beoordeeld. Andere programma’s zien ze mogelijk als volledig.</numerusform>
            <numerusform>%Ln notities zijn niet volledig of alleen voor sommige concepten beoordeeld. Andere programma’s zien ze mogelijk als volledig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed link(s) as correct. For that, add --to medcat.</source>
        <translation>
            <numerusform>Train MedCAT niet met dit bestand: het zou %Ln afgewezen of niet-beoordeelde koppeling als correct leren. Gebruik daarvoor --to medcat.</numerusform>
            <numerusform>Train MedCAT niet met dit bestand: het zou %Ln afgewezen of niet-beoordeelde koppelingen als correct leren. Gebruik daarvoor --to medcat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Onbeoordeeld</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorrect</translation>
    </message>
    <message>
        <source>Never this concept</source>
        <translation>Nooit dit concept</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternatief</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevant</translation>
    </message>
    <message>
        <source>the span %1–%2 is empty or outside the text of %3 characters</source>
        <translation>het fragment %1–%2 is leeg of valt buiten de tekst van %3 tekens</translation>
    </message>
    <message>
        <source>the span %1–%2 does not match the words given for it</source>
        <translation>het fragment %1–%2 komt niet overeen met de opgegeven woorden</translation>
    </message>
    <message>
        <source>it is a hidden, system or lock file</source>
        <translation>het is een verborgen bestand, systeem- of vergrendelingsbestand</translation>
    </message>
    <message>
        <source>it is a link to a folder</source>
        <translation>het is een link naar een map</translation>
    </message>
    <message>
        <source>it is a broken link, a pipe or a device</source>
        <translation>het is een verbroken link, een pipe of een apparaat</translation>
    </message>
    <message>
        <source>it describes the folder; to read it as a note, add it by itself</source>
        <translation>het beschrijft de map; voeg het apart toe om het als notitie te lezen</translation>
    </message>
    <message>
        <source>the %1 format is not read from a folder</source>
        <translation>het formaat %1 wordt niet uit een map gelezen</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>de map kan niet worden gelezen</translation>
    </message>
    <message>
        <source>no file of notes could be read</source>
        <translation>geen enkel bestand met notities kon worden gelezen</translation>
    </message>
    <message>
        <source>it has no columns, so the requested ones are empty</source>
        <translation>het heeft geen kolommen, dus de gevraagde blijven leeg</translation>
    </message>
    <message>
        <source>its headers, footers, footnotes, comments or embedded files were not read</source>
        <translation>kop- en voetteksten, voetnoten, opmerkingen of ingesloten bestanden zijn niet gelezen</translation>
    </message>
    <message>
        <source>it is JSON without the key “%1”; choose another with --text-column</source>
        <translation>het is JSON zonder de sleutel ‘%1’; kies een andere met --text-column</translation>
    </message>
    <message>
        <source>it has the same id as an earlier note; both were kept</source>
        <translation>ze heeft dezelfde id als een eerdere notitie; beide zijn bewaard</translation>
    </message>
    <message>
        <source>its text is empty</source>
        <translation>de tekst is leeg</translation>
    </message>
    <message>
        <source>is not valid JSON (%1)</source>
        <translation>is geen geldige JSON (%1)</translation>
    </message>
    <message>
        <source>the JSON array is never closed; the file may be cut off</source>
        <translation>de JSON-array wordt nooit gesloten; het bestand is mogelijk afgekapt</translation>
    </message>
    <message>
        <source>a PubTator file must start with a line such as 123|t|Title</source>
        <translation>een PubTator-bestand moet beginnen met een regel zoals 123|t|Titel</translation>
    </message>
    <message>
        <source>this abstract does not follow its title</source>
        <translation>deze samenvatting volgt niet op haar titel</translation>
    </message>
    <message>
        <source>this is not a title, an abstract or an annotation; a text may have been split over lines</source>
        <translation>dit is geen titel, samenvatting of annotatie; misschien is een tekst over meer regels verdeeld</translation>
    </message>
    <message>
        <source>this is not a span or a relation of the document above it</source>
        <translation>dit is geen fragment of relatie van het document erboven</translation>
    </message>
    <message>
        <source>PubTator</source>
        <translation>PubTator</translation>
    </message>
    <message>
        <source>Confirmed links only, without meta-annotations or line breaks.</source>
        <translation>Alleen bevestigde koppelingen, zonder meta-annotaties of regeleinden.</translation>
    </message>
    <message>
        <source>columns that may identify a person were not kept: “%1”</source>
        <translation>kolommen die een persoon kunnen identificeren zijn niet bewaard: ‘%1’</translation>
    </message>
    <message>
        <source>“%1” is not a string of valid Unicode</source>
        <translation>‘%1’ is geen geldige Unicode-tekst</translation>
    </message>
    <message>
        <source>it has no key “%1”, which %2 names</source>
        <translation>de sleutel ‘%1’, die %2 noemt, ontbreekt</translation>
    </message>
    <message>
        <source>it has no id, so it is named after its position, as in “row-2”</source>
        <translation>ze heeft geen id en wordt naar haar positie genoemd, zoals ‘row-2’</translation>
    </message>
    <message>
        <source>its “name” looks like a person’s, so it is named after its position, as in “row-2”; to use that column, choose it with --name-column</source>
        <translation>‘name’ lijkt op een persoonsnaam, dus ze wordt naar haar positie genoemd, zoals ‘row-2’; kies die kolom met --name-column om haar te gebruiken</translation>
    </message>
    <message>
        <source>it has no patient id</source>
        <translation>ze heeft geen patiënt-id</translation>
    </message>
    <message>
        <source>its “patient” looks like a person’s name, so it has no patient id; choose the column of ids with --patient-column</source>
        <translation>‘patient’ lijkt op een persoonsnaam, dus ze heeft geen patiënt-id; kies de kolom met id’s met --patient-column</translation>
    </message>
    <message>
        <source>the date cannot be read; write it as year-month-day, with all four digits of the year</source>
        <translation>de datum is niet te lezen; schrijf die als jaar-maand-dag, met alle vier cijfers van het jaar</translation>
    </message>
    <message>
        <source>the date can be read with the day first or the month first; choose with --dates</source>
        <translation>de datum kan met de dag of de maand eerst worden gelezen; kies met --dates</translation>
    </message>
    <message>
        <source>this date has its day and month in another order than the rest</source>
        <translation>in deze datum staan dag en maand in een andere volgorde dan in de rest</translation>
    </message>
    <message>
        <source>it has no date, because %1</source>
        <translation>ze heeft geen datum, reden: %1</translation>
    </message>
    <message>
        <source>the span is empty or outside the text</source>
        <translation>het fragment is leeg of ligt buiten de tekst</translation>
    </message>
    <message>
        <source>the span does not match the words given for it</source>
        <translation>het fragment komt niet overeen met de opgegeven woorden</translation>
    </message>
    <message>
        <source>span %1–%2</source>
        <translation>fragment %1–%2</translation>
    </message>
    <message>
        <source>offsets that count CRLF as one character were converted</source>
        <translation>offsets die CRLF als één teken tellen zijn omgerekend</translation>
    </message>
    <message>
        <source>offsets in bytes or UTF-16 code units were converted to code points</source>
        <translation>offsets in bytes of UTF-16-eenheden zijn omgerekend naar codepunten</translation>
    </message>
    <message>
        <source>no line of the suggestions has its name</source>
        <translation>geen regel van de suggesties heeft haar naam</translation>
    </message>
    <message>
        <source>is not a JSON object with “entities”</source>
        <translation>is geen JSON-object met ‘entities’</translation>
    </message>
    <message>
        <source>this output of annotate has no texts; run annotate with --include-text, or convert this file with --texts NOTES</source>
        <translation>deze uitvoer van annotate bevat geen teksten; voer annotate uit met --include-text, of zet dit bestand om met --texts NOTES</translation>
    </message>
    <message>
        <source>it has no text, and no note has its name</source>
        <translation>ze heeft geen tekst, en geen notitie heeft haar naam</translation>
    </message>
    <message>
        <source>Output of annotate</source>
        <translation>Uitvoer van annotate</translation>
    </message>
    <message>
        <source>MedCATtrainer JSON (lossless)</source>
        <translation>MedCATtrainer-JSON (zonder verlies)</translation>
    </message>
    <message>
        <source>Everything, for Catscope, MedCATtrainer and archives. Not for training MedCAT, which learns rejected and unreviewed links as correct.</source>
        <translation>Alles, voor Catscope, MedCATtrainer en archieven. Niet om MedCAT te trainen, dat afgewezen en niet-beoordeelde koppelingen als correct leert.</translation>
    </message>
    <message>
        <source>JSON for training MedCAT</source>
        <translation>JSON om MedCAT te trainen</translation>
    </message>
    <message>
        <source>Only the confirmed links and meta-annotations, which MedCAT’s trainer reads correctly.</source>
        <translation>Alleen de bevestigde koppelingen en meta-annotaties, die de trainer van MedCAT correct leest.</translation>
    </message>
    <message>
        <source>%1, document “%2”</source>
        <translation>%1, document “%2”</translation>
    </message>
    <message>
        <source>has no text: this is MedCATtrainer’s export “without text”, which has no offsets; export again with text</source>
        <translation>heeft geen tekst: dit is de export “without text” van MedCATtrainer, zonder posities; exporteer opnieuw met tekst</translation>
    </message>
    <message>
        <source>its “annotations” is not a list</source>
        <translation>‘annotations’ is geen lijst</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>project %1</translation>
    </message>
    <message>
        <source>project “%1”</source>
        <translation>project “%1”</translation>
    </message>
    <message>
        <source>is not a MedCATtrainer export: %1 has no list called “documents”</source>
        <translation>is geen export van MedCATtrainer: %1 heeft geen lijst met de naam “documents”</translation>
    </message>
    <message>
        <source>a project’s type filter “tuis” is not applied</source>
        <translation>het typefilter ‘tuis’ van een project wordt niet toegepast</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s): %1</source>
        <translation>
            <numerusform>%Ln fout: %1</numerusform>
            <numerusform>%Ln fouten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>suspect links: %1</source>
        <translation>verdachte koppelingen: %1</translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation>Onbekende naam</translation>
    </message>
    <message>
        <source>The model has the gold concept, but these words are not one of its names.</source>
        <translation>Het model heeft het referentieconcept, maar deze woorden zijn er geen naam van.</translation>
    </message>
    <message>
        <source>Concept not in the model</source>
        <translation>Concept niet in het model</translation>
    </message>
    <message>
        <source>The model has no concept with the gold annotation’s id.</source>
        <translation>Het model heeft geen concept met de id van de referentieannotatie.</translation>
    </message>
    <message>
        <source>Spurious name</source>
        <translation>Onterechte naam</translation>
    </message>
    <message>
        <source>A name of the model was linked where the gold has no mention.</source>
        <translation>Een naam van het model is gekoppeld waar de referentie geen vermelding heeft.</translation>
    </message>
    <message>
        <source>Spelling or lemma</source>
        <translation>Spelling of lemma</translation>
    </message>
    <message>
        <source>A spelling correction or a lemma turned a word into part of another name.</source>
        <translation>Een spellingcorrectie of een lemma heeft van een woord een deel van een andere naam gemaakt.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grens</translation>
    </message>
    <message>
        <source>The link and the gold mention start or end at different offsets, or the gold mention does not start and end with a whole word.</source>
        <translation>De koppeling en de referentie beginnen of eindigen op verschillende posities, of de referentie begint en eindigt niet met een heel woord.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Overlap</translation>
    </message>
    <message>
        <source>A longer link replaced the right one, or a second link was kept inside it.</source>
        <translation>Een langere koppeling heeft de juiste vervangen, of er is een tweede koppeling in blijven staan.</translation>
    </message>
    <message>
        <source>Case or length rule</source>
        <translation>Regel voor hoofdletters of lengte</translation>
    </message>
    <message>
        <source>A rule on length, upper case or skipped words rejected the name.</source>
        <translation>Een regel voor lengte, hoofdletters of overgeslagen woorden heeft de naam verworpen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The model’s concept filter excludes the gold concept, or the best candidate.</source>
        <translation>Het conceptfilter van het model sluit het referentieconcept of de beste kandidaat uit.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Drempel</translation>
    </message>
    <message>
        <source>The gold concept was the best candidate, but scored under the threshold.</source>
        <translation>Het referentieconcept was de beste kandidaat, maar bleef onder de drempel.</translation>
    </message>
    <message>
        <source>Untrained concept</source>
        <translation>Ongetraind concept</translation>
    </message>
    <message>
        <source>The name needs its context to be linked, and the gold concept has no context vectors. Training on examples of it gives it some.</source>
        <translation>De naam wordt alleen op grond van de context gekoppeld, en het referentieconcept heeft geen contextvectoren. Het krijgt die door training op voorbeelden.</translation>
    </message>
    <message>
        <source>Gold not a candidate</source>
        <translation>Referentie is geen kandidaat</translation>
    </message>
    <message>
        <source>The name is known, but only for other concepts.</source>
        <translation>De naam is bekend, maar alleen voor andere concepten.</translation>
    </message>
    <message>
        <source>Wrong candidate</source>
        <translation>Verkeerde kandidaat</translation>
    </message>
    <message>
        <source>The gold concept was a candidate, and another one scored higher.</source>
        <translation>Het referentieconcept was een kandidaat, en een andere scoorde hoger.</translation>
    </message>
    <message>
        <source>Tie at the cap</source>
        <translation>Gelijke stand op het maximum</translation>
    </message>
    <message>
        <source>The gold concept and another one both reached MedCAT’s highest score, 0.99, and the one that is listed first was taken.</source>
        <translation>Het referentieconcept en een ander haalden allebei MedCATs hoogste score, 0,99, en het eerstgenoemde is gekozen.</translation>
    </message>
    <message>
        <source>Suspect: corrected spelling</source>
        <translation>Verdacht: gecorrigeerde spelling</translation>
    </message>
    <message>
        <source>Unreviewed links that needed a spelling correction. A frequent one is usually a real word, and no misspelling.</source>
        <translation>Onbeoordeelde koppelingen waarvoor een spellingcorrectie nodig was. Een frequente is meestal een echt woord en geen spelfout.</translation>
    </message>
    <message>
        <source>Suspect: short name</source>
        <translation>Verdacht: korte naam</translation>
    </message>
    <message>
        <source>Unreviewed links of up to four characters, which often have other meanings.</source>
        <translation>Onbeoordeelde koppelingen van hooguit vier tekens, die vaak andere betekenissen hebben.</translation>
    </message>
    <message>
        <source>Suspect: tie</source>
        <translation>Verdacht: gelijke stand</translation>
    </message>
    <message>
        <source>Unreviewed links whose two best candidates have the same score.</source>
        <translation>Onbeoordeelde koppelingen waarvan de twee beste kandidaten dezelfde score hebben.</translation>
    </message>
    <message>
        <source>gold: “%1”</source>
        <translation>referentie: ‘%1’</translation>
    </message>
    <message>
        <source>link: “%1”</source>
        <translation>koppeling: ‘%1’</translation>
    </message>
    <message>
        <source>gold id: %1</source>
        <translation>referentie-id: %1</translation>
    </message>
    <message>
        <source>corrected to “%1”</source>
        <translation>gecorrigeerd tot ‘%1’</translation>
    </message>
    <message>
        <source>matched as “%1”</source>
        <translation>herkend als ‘%1’</translation>
    </message>
    <message>
        <source>Add the concept %2 with the name “%1”</source>
        <translation>Het concept %2 toevoegen met de naam ‘%1’</translation>
    </message>
    <message>
        <source>Add the name “%1” to %2</source>
        <translation>De naam ‘%1’ toevoegen aan %2</translation>
    </message>
    <message>
        <source>Added a name to %1</source>
        <translation>Een naam toegevoegd aan %1</translation>
    </message>
    <message>
        <source>Remove the name “%1” from %2</source>
        <translation>De naam ‘%1’ verwijderen van %2</translation>
    </message>
    <message>
        <source>Removed a name from %1</source>
        <translation>Een naam van %1 verwijderd</translation>
    </message>
    <message>
        <source>Changed the status of a name of %1</source>
        <translation>Status van een naam van %1 gewijzigd</translation>
    </message>
    <message>
        <source>Remove the name “%1” from all concepts</source>
        <translation>De naam ‘%1’ van alle concepten verwijderen</translation>
    </message>
    <message>
        <source>Removed a name from %1 and its other concepts</source>
        <translation>Een naam verwijderd van %1 en zijn andere concepten</translation>
    </message>
    <message>
        <source>Link “%1” to %2 only if the context fits</source>
        <translation>‘%1’ alleen aan %2 koppelen als de context past</translation>
    </message>
    <message>
        <source>Make %2 the only meaning of “%1”</source>
        <translation>%2 de enige betekenis van ‘%1’ maken</translation>
    </message>
    <message>
        <source>Made %1 the only concept of a name</source>
        <translation>%1 het enige concept van een naam gemaakt</translation>
    </message>
    <message>
        <source>Protect “%1” from spelling correction</source>
        <translation>‘%1’ beschermen tegen spellingcorrectie</translation>
    </message>
    <message>
        <source>Protected a word from spelling correction</source>
        <translation>Een woord beschermd tegen spellingcorrectie</translation>
    </message>
    <message>
        <source>Let %1 pass the filter</source>
        <translation>%1 door het filter laten</translation>
    </message>
    <message>
        <source>Make “%1” a primary name of %2</source>
        <translation>‘%1’ een hoofdnaam van %2 maken</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 ingesteld</translation>
    </message>
    <message>
        <source>A link is right when its start, end and concept all match an annotation marked correct or alternative. Annotations without exactly one concept are left out. Links at unreviewed, propagated or irrelevant spans are not counted, and in an unfinished document only reviewed spans count.</source>
        <translation>Een koppeling is goed als begin, einde en concept overeenkomen met een annotatie die als correct of alternatief is gemarkeerd. Annotaties zonder precies één concept blijven buiten beschouwing. Koppelingen op niet-beoordeelde, overgenomen of irrelevante fragmenten tellen niet mee, en in een niet-afgerond document tellen alleen beoordeelde fragmenten.</translation>
    </message>
    <message numerus="yes">
        <source>The scores include %Ln document(s) that the model was trained on, so they are too high.</source>
        <translation>
            <numerusform>De scores omvatten %Ln trainingsdocument van het model en zijn dus te hoog.</numerusform>
            <numerusform>De scores omvatten %Ln trainingsdocumenten van het model en zijn dus te hoog.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln document(s) that the model was trained on.</source>
        <translation>
            <numerusform>%Ln trainingsdocument van het model uitgesloten.</numerusform>
            <numerusform>%Ln trainingsdocumenten van het model uitgesloten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on the text of %Ln scored document(s) without labels, so it may score lower on new documents.</source>
        <translation>
            <numerusform>Het model is zonder labels getraind op de tekst van %Ln gescoord document, en kan op nieuwe documenten lager scoren.</numerusform>
            <numerusform>Het model is zonder labels getraind op de tekst van %Ln gescoorde documenten, en kan op nieuwe documenten lager scoren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln document(s)</source>
        <translation>
            <numerusform>precisie %1, recall %2, F1 %3; 95%-intervallen uit %L4 koppelingen en %L5 annotaties in %Ln document</numerusform>
            <numerusform>precisie %1, recall %2, F1 %3; 95%-intervallen uit %L4 koppelingen en %L5 annotaties in %Ln documenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln unlabelled document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>In %Ln ongelabeld document worden %L1 koppelingen er %L2.</numerusform>
            <numerusform>In %Ln ongelabelde documenten worden %L1 koppelingen er %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No concept’s link count collapses or explodes.</source>
        <translation>Bij geen enkel concept daalt of stijgt het aantal koppelingen sterk.</translation>
    </message>
    <message numerus="yes">
        <source>The link count of %Ln concept(s) collapses or explodes: %1</source>
        <translation>
            <numerusform>Bij %Ln concept daalt of stijgt het aantal koppelingen sterk: %1</numerusform>
            <numerusform>Bij %Ln concepten daalt of stijgt het aantal koppelingen sterk: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a task with more than %1 values cannot be scored</source>
        <translation>een taak met meer dan %1 waarden kan niet worden gescoord</translation>
    </message>
    <message>
        <source>%1 F1 %2, n = %3</source>
        <translation>%1 F1 %2, n = %3</translation>
    </message>
    <message>
        <source>Same span and concept</source>
        <translation>Zelfde fragment en concept</translation>
    </message>
    <message>
        <source>Overlapping span</source>
        <translation>Overlappend fragment</translation>
    </message>
    <message>
        <source>Parent or child concept</source>
        <translation>Ouder- of kindconcept</translation>
    </message>
    <message>
        <source>Overlapping span, parent or child</source>
        <translation>Overlappend fragment, ouder of kind</translation>
    </message>
    <message>
        <source>Concepts per document</source>
        <translation>Concepten per document</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>onbepaald</translation>
    </message>
    <message>
        <source>The difference in F1 is %L1 (paired permutation test by document, p %2 %L3).</source>
        <translation>Het verschil in F1 is %L1 (gepaarde permutatietoets per document, p %2 %L3).</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kan niet worden gelezen (%1)</translation>
    </message>
    <message>
        <source>is a pipe, but this command reads it more than once; save it as a file first</source>
        <translation>is een pipe, maar deze opdracht leest haar meermaals; sla haar eerst op als bestand</translation>
    </message>
    <message>
        <source>a quoted cell is never closed; the file may be cut off</source>
        <translation>een cel tussen aanhalingstekens wordt nooit gesloten; het bestand is misschien afgebroken</translation>
    </message>
    <message>
        <source>a quote mark inside a quoted cell must be doubled; if the file has no quoted cells, use --quotes none</source>
        <translation>een aanhalingsteken in een cel tussen aanhalingstekens moet worden verdubbeld; gebruik --quotes none als het bestand zulke cellen niet heeft</translation>
    </message>
    <message>
        <source>the row is over the limit of %1 columns</source>
        <translation>de rij overschrijdt de limiet van %1 kolommen</translation>
    </message>
    <message>
        <source>the row is over the limit of %1 MiB</source>
        <translation>de rij overschrijdt de limiet van %1 MiB</translation>
    </message>
    <message>
        <source>a quoted cell extends over lines that look like separate rows; use --quotes none if they are, or --quotes standard if they are not</source>
        <translation>een cel tussen aanhalingstekens loopt over regels die op aparte rijen lijken; gebruik --quotes none als ze dat zijn, anders --quotes standard</translation>
    </message>
    <message>
        <source>a quote mark at the start of a cell was read as text; if the file has no quoted cells, use --quotes none</source>
        <translation>een aanhalingsteken aan het begin van een cel is als tekst gelezen; gebruik --quotes none als het bestand geen cellen tussen aanhalingstekens heeft</translation>
    </message>
    <message>
        <source>the dates can be read with the day first or the month first; say which, or write them as year-month-day</source>
        <translation>de datums zijn te lezen met de dag of met de maand eerst; geef aan welke, of schrijf ze als jaar-maand-dag</translation>
    </message>
    <message>
        <source>is compressed in a format that this build of Catscope cannot read</source>
        <translation>is gecomprimeerd in een formaat dat deze build van Catscope niet kan lezen</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut off</source>
        <translation>de gecomprimeerde gegevens zijn beschadigd of afgebroken</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 MiB in one piece</source>
        <translation>bevat meer dan de limiet van %1 MiB in één stuk</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln bestand</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s)</source>
        <translation>
            <numerusform>%Ln werkblad</numerusform>
            <numerusform>%Ln werkbladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln regel</numerusform>
            <numerusform>%Ln regels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln rij</numerusform>
            <numerusform>%Ln rijen</numerusform>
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
            <numerusform>%Ln notitie</numerusform>
            <numerusform>%Ln notities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s)</source>
        <translation>
            <numerusform>%Ln annotatie</numerusform>
            <numerusform>%Ln annotaties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s)</source>
        <translation>
            <numerusform>%Ln relatie</numerusform>
            <numerusform>%Ln relaties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln naam</numerusform>
            <numerusform>%Ln namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln woord</numerusform>
            <numerusform>%Ln woorden</numerusform>
        </translation>
    </message>
    <message>
        <source>To continue without invalid input, use --skip-invalid or “Skip invalid records”.</source>
        <translation>Gebruik --skip-invalid of ‘Ongeldige records overslaan’ om zonder de ongeldige invoer door te gaan.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>rij %1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>standaardinvoer</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Gelezen: %1.</translation>
    </message>
    <message>
        <source>Check %1: %2</source>
        <translation>Te controleren, %1: %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 overgeslagen: %2</translation>
    </message>
    <message>
        <source>Skipped %1 as invalid: %2</source>
        <translation>%1 als ongeldig overgeslagen: %2</translation>
    </message>
    <message>
        <source>first in %1</source>
        <translation>het eerst in %1</translation>
    </message>
    <message>
        <source>the %1 format is not supported; convert it to plain text, DOCX, CSV, XLSX or JSON</source>
        <translation>het formaat %1 wordt niet ondersteund; zet het om naar platte tekst, DOCX, CSV, XLSX of JSON</translation>
    </message>
    <message>
        <source>is over the limit of 1 GiB for an archive in a pipe or a compressed file</source>
        <translation>overschrijdt de limiet van 1 GiB voor een archief in een pipe of een gecomprimeerd bestand</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>het is een map</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>het is alleen-lezen</translation>
    </message>
    <message>
        <source>two columns are headed “%1”</source>
        <translation>twee kolommen hebben de kop “%1”</translation>
    </message>
    <message>
        <source>no column is headed “%1”; add a header row, or choose the column with %2</source>
        <translation>geen kolom heet ‘%1’; voeg een koprij toe, of kies de kolom met %2</translation>
    </message>
    <message>
        <source>no column is headed “%1”; the headings are “%2”; choose one with %3</source>
        <translation>geen kolom heet ‘%1’; de koppen zijn ‘%2’; kies er een met %3</translation>
    </message>
    <message>
        <source>has no sheet “%1”; its sheets are “%2”</source>
        <translation>heeft geen werkblad ‘%1’; de werkbladen zijn ‘%2’</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet with any rows</source>
        <translation>de werkmap heeft geen zichtbaar werkblad met rijen</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>werkblad ‘%1’</translation>
    </message>
    <message>
        <source>it is hidden or has other columns; to read it, choose it with --sheet</source>
        <translation>het is verborgen of heeft andere kolommen; kies het met --sheet om het te lezen</translation>
    </message>
    <message>
        <source>several sheets were read; to read only one, choose it with --sheet</source>
        <translation>er zijn meerdere werkbladen gelezen; kies er een met --sheet om alleen dat te lezen</translation>
    </message>
    <message>
        <source>the table is empty</source>
        <translation>de tabel is leeg</translation>
    </message>
    <message>
        <source>it is above the header</source>
        <translation>ze staat boven de koprij</translation>
    </message>
    <message>
        <source>columns that the first sheet lacks were not read</source>
        <translation>kolommen die het eerste werkblad mist zijn niet gelezen</translation>
    </message>
    <message>
        <source>no column is headed “%1”, so --column has no effect</source>
        <translation>geen kolom heet ‘%1’, dus --column heeft geen effect</translation>
    </message>
    <message>
        <source>the row has more cells than the header; put quote marks around cells that contain the separator</source>
        <translation>de rij heeft meer cellen dan de koprij; zet cellen met het scheidingsteken tussen aanhalingstekens</translation>
    </message>
    <message>
        <source>the row has fewer cells than the header; put quote marks around cells that contain a line break</source>
        <translation>de rij heeft minder cellen dan de koprij; zet cellen met een regeleinde tussen aanhalingstekens</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>ze herhaalt de koprij</translation>
    </message>
    <message>
        <source>sheet “%1”, row %2</source>
        <translation>werkblad ‘%1’, rij %2</translation>
    </message>
    <message>
        <source>line %1 (row %2)</source>
        <translation>regel %1 (rij %2)</translation>
    </message>
    <message>
        <source>the encoding “%1” is not supported</source>
        <translation>de codering ‘%1’ wordt niet ondersteund</translation>
    </message>
    <message>
        <source>is not %1 text, or has a NUL character; name its encoding, such as windows-1252, with --encoding or in the import preview</source>
        <translation>is geen %1-tekst, of bevat een NUL-teken; geef de codering, zoals windows-1252, op met --encoding of in het importvoorbeeld</translation>
    </message>
    <message>
        <source>row %1 has more than %2 columns</source>
        <translation>rij %1 heeft meer dan %2 kolommen</translation>
    </message>
    <message>
        <source>a cell refers to text that the workbook lacks</source>
        <translation>een cel verwijst naar tekst die in de werkmap ontbreekt</translation>
    </message>
    <message>
        <source>has more than the limit of %1 sheets</source>
        <translation>overschrijdt de limiet van %1 werkbladen</translation>
    </message>
    <message>
        <source>a sheet holds at most %L1 rows; write CSV instead</source>
        <translation>een blad bevat hooguit %L1 rijen; schrijf in plaats daarvan CSV</translation>
    </message>
    <message>
        <source>a cell holds at most %L1 characters; write CSV instead</source>
        <translation>een cel bevat hooguit %L1 tekens; schrijf in plaats daarvan CSV</translation>
    </message>
    <message>
        <source>is damaged: it has no member %1</source>
        <translation>is beschadigd: het onderdeel %1 ontbreekt</translation>
    </message>
    <message>
        <source>Office files have no document type declaration</source>
        <translation>Office-bestanden hebben geen documenttypedeclaratie</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>is dieper genest dan de limiet van %1 niveaus</translation>
    </message>
    <message>
        <source>is not a zip file, or is damaged or cut off (%1)</source>
        <translation>is geen zipbestand, of is beschadigd of afgebroken (%1)</translation>
    </message>
    <message>
        <source>has more than the limit of %1 members</source>
        <translation>heeft meer dan de limiet van %1 onderdelen</translation>
    </message>
    <message>
        <source>the list of members is damaged</source>
        <translation>de lijst met onderdelen is beschadigd</translation>
    </message>
    <message>
        <source>%1: the path leads outside the archive</source>
        <translation>%1: het pad leidt buiten het archief</translation>
    </message>
    <message>
        <source>claims to unpack to %1 bytes, which is beyond the limit</source>
        <translation>zou uitgepakt %1 bytes zijn, en dat is boven de limiet</translation>
    </message>
    <message>
        <source>is damaged: its size is not the one declared</source>
        <translation>is beschadigd: de grootte is niet de opgegeven grootte</translation>
    </message>
    <message>
        <source>is damaged (%1)</source>
        <translation>is beschadigd (%1)</translation>
    </message>
    <message>
        <source>The default, where training is no evidence</source>
        <translation>De standaard, waar de training niets zegt</translation>
    </message>
    <message>
        <source>This model’s combined linker was fitted with other kinds of evidence. To leave these out, start from a model that has none.</source>
        <translation>De combined-linker van dit model is gefit met andere soorten aanwijzingen. Begin met een model zonder die linker om deze weg te laten.</translation>
    </message>
    <message>
        <source>The nearby words</source>
        <translation>De woorden eromheen</translation>
    </message>
    <message>
        <source>What the whole note is about</source>
        <translation>Waar de hele notitie over gaat</translation>
    </message>
    <message>
        <source>How the words match a name</source>
        <translation>Hoe de woorden bij een naam passen</translation>
    </message>
    <message>
        <source>An abbreviation defined in the note</source>
        <translation>Een afkorting die in de notitie is uitgelegd</translation>
    </message>
    <message>
        <source>How often such words are a real mention</source>
        <translation>Hoe vaak zulke woorden een echte vermelding zijn</translation>
    </message>
    <message>
        <source>How common this meaning is</source>
        <translation>Hoe gangbaar deze betekenis is</translation>
    </message>
    <message>
        <source>The encoder’s reading of the context</source>
        <translation>Hoe de encoder de context leest</translation>
    </message>
    <message>
        <source>Only some of these kinds of evidence can be left out: %1.</source>
        <translation>Alleen een deel van deze soorten bewijs kan worden weggelaten: %1.</translation>
    </message>
    <message>
        <source>How the words differ from the name</source>
        <translation>Hoe de woorden van de naam afwijken</translation>
    </message>
    <message>
        <source>How often such wording was annotated</source>
        <translation>Hoe vaak zo’n formulering is geannoteerd</translation>
    </message>
    <message>
        <source>the linker uses evidence that this Catscope lacks; please upgrade</source>
        <translation>de linker gebruikt bewijs dat deze Catscope niet kent; werk het programma bij</translation>
    </message>
    <message>
        <source>a list with “%1” twice</source>
        <translation>een lijst met tweemaal ‘%1’</translation>
    </message>
    <message>
        <source>distinct feature groups</source>
        <translation>verschillende kenmerkgroepen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>at least one feature group</source>
        <translation>minstens één kenmerkgroep</translation>
    </message>
    <message>
        <source>Where every meaning starts</source>
        <translation>Waar elke betekenis begint</translation>
    </message>
    <message>
        <source>Combined: all the evidence</source>
        <translation>Gecombineerd: al het bewijs</translation>
    </message>
    <message>
        <source>the model is of the type “%1”; one of the type bert or distilbert is needed</source>
        <translation>het model is van het type “%1”; het type bert of distilbert is nodig</translation>
    </message>
    <message>
        <source>only “%1” is supported</source>
        <translation>alleen “%1” wordt ondersteund</translation>
    </message>
    <message>
        <source>the model is a decoder; an encoder is needed</source>
        <translation>het model is een decoder; er is een encoder nodig</translation>
    </message>
    <message>
        <source>must be a whole number from %L1 to %L2</source>
        <translation>moet een geheel getal van %L1 tot en met %L2 zijn</translation>
    </message>
    <message>
        <source>the width is not a multiple of the number of attention heads</source>
        <translation>de breedte is geen veelvoud van het aantal attention heads</translation>
    </message>
    <message>
        <source>must lie between 0 and 1</source>
        <translation>moet tussen 0 en 1 liggen</translation>
    </message>
    <message>
        <source>the model has more than 400 million parameters, which is the limit</source>
        <translation>het model heeft meer dan de limiet van 400 miljoen parameters</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>ontbreekt</translation>
    </message>
    <message>
        <source>has more pieces than %1 allows for</source>
        <translation>heeft meer woorddelen dan %1 toelaat</translation>
    </message>
    <message>
        <source>names a tokenizer other than BERT’s own</source>
        <translation>noemt een andere tokenizer dan die van BERT</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>is geen map</translation>
    </message>
    <message>
        <source>has no %1. A BERT model’s folder holds %2, %3 and %4.</source>
        <translation>bevat geen %1. De map van een BERT-model bevat %2, %3 en %4.</translation>
    </message>
    <message>
        <source>is not a checkpoint of Catscope’s</source>
        <translation>is geen checkpoint van Catscope</translation>
    </message>
    <message>
        <source>tensor “%1” of shape %2 is not part of the network</source>
        <translation>tensor ‘%1’ met vorm %2 hoort niet bij het netwerk</translation>
    </message>
    <message>
        <source>Similarity to its nearest name</source>
        <translation>Gelijkenis met de meest nabije naam</translation>
    </message>
    <message>
        <source>Added by a nearer training example</source>
        <translation>Extra door een nabijer trainingsvoorbeeld</translation>
    </message>
    <message>
        <source>this pack has no encoder</source>
        <translation>dit pakket heeft geen encoder</translation>
    </message>
    <message>
        <source>The model has no encoder yet, so a folder with a BERT model is needed to start from.</source>
        <translation>Het model heeft nog geen encoder, dus om te beginnen is een map met een BERT-model nodig.</translation>
    </message>
    <message>
        <source>The model’s encoder</source>
        <translation>De encoder van het model</translation>
    </message>
    <message>
        <source>Training has diverged. Try a lower learning rate.</source>
        <translation>De training is gedivergeerd. Probeer een lagere leersnelheid.</translation>
    </message>
    <message>
        <source>There is nothing to train the encoder on: the notes have no decisions, and no names of four letters or more that can mean only one concept.</source>
        <translation>Er is niets om de encoder op te trainen: de notities hebben geen beslissingen, en geen namen van vier of meer letters die maar één concept kunnen betekenen.</translation>
    </message>
    <message>
        <source>Collecting mentions…</source>
        <translation>Vermeldingen verzamelen…</translation>
    </message>
    <message>
        <source>Encoding examples and names…</source>
        <translation>Voorbeelden en namen coderen…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Stap %L1 van %L2</translation>
    </message>
    <message>
        <source>Tuning on %1, with the GPU</source>
        <translation>Afstemmen op %1, met de GPU</translation>
    </message>
    <message>
        <source>Tuning on %1</source>
        <translation>Afstemmen op %1</translation>
    </message>
    <message>
        <source>%1, resumed after step %L2</source>
        <translation>%1, hervat na stap %L2</translation>
    </message>
    <message>
        <source>%1 of %2 in %3</source>
        <translation>%1 van %2 in %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln vermelding</numerusform>
            <numerusform>%Ln vermeldingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, without %Ln more note(s) past the limit</source>
        <translation>
            <numerusform>%1, zonder %Ln notitie boven de limiet</numerusform>
            <numerusform>%1, zonder %Ln notities boven de limiet</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoder: a tuned BERT model</source>
        <translation>Encoder: afgestemd BERT-model</translation>
    </message>
    <message>
        <source>was saved by a newer Catscope; please upgrade</source>
        <translation>is opgeslagen door een nieuwere Catscope; werk het programma bij</translation>
    </message>
    <message>
        <source>Type sequence</source>
        <translation>Typevolgorde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2 both reach the highest score allowed, so the one listed first in the model was taken.</source>
        <translation>%1 en %2 halen beide de hoogst toegestane score, dus is gekozen voor wat in het model het eerst staat.</translation>
    </message>
    <message>
        <source>%1 and %2 fit equally well here, so the one listed first in the model was taken.</source>
        <translation>%1 en %2 passen hier even goed, dus is gekozen voor wat in het model het eerst staat.</translation>
    </message>
    <message>
        <source>%2 fits the nearby words better, but this is the main name of %1.</source>
        <translation>%2 past beter bij de woorden eromheen, maar dit is de hoofdnaam van %1.</translation>
    </message>
    <message>
        <source>%2 fits the nearby words better, but the model has seen %1 more often.</source>
        <translation>%2 past beter bij de woorden eromheen, maar het model heeft %1 vaker gezien.</translation>
    </message>
    <message>
        <source>The type decided: the nearby words suit %1, which put %2 ahead of %3.</source>
        <translation>Het type gaf de doorslag: de woorden eromheen passen bij %1, waardoor %2 vóór %3 kwam.</translation>
    </message>
    <message>
        <source>%1 is the only meaning that the model has been trained on, and the nearby words fit it well enough.</source>
        <translation>%1 is de enige betekenis waarop het model is getraind, en de woorden eromheen passen er goed genoeg bij.</translation>
    </message>
    <message>
        <source>The nearby words fit %1 better than %2.</source>
        <translation>De woorden eromheen passen beter bij %1 dan bij %2.</translation>
    </message>
    <message>
        <source>Nearby words such as %3 fit %1 better than %2.</source>
        <translation>Woorden eromheen zoals %3 passen beter bij %1 dan bij %2.</translation>
    </message>
    <message>
        <source>%1 matched as its lemma “%2” (tag %3).</source>
        <translation>%1 is herkend via het lemma “%2” (tag %3).</translation>
    </message>
    <message>
        <source>%1 matched with its spelling corrected to “%2”.</source>
        <translation>%1 is herkend na spellingcorrectie tot “%2”.</translation>
    </message>
    <message>
        <source>%1 is a form of “%2”</source>
        <translation>%1 is een vorm van ‘%2’</translation>
    </message>
    <message>
        <source>%1 has the stem of “%2”</source>
        <translation>%1 heeft de stam van ‘%2’</translation>
    </message>
    <message>
        <source>%1 is read as a misspelling of “%2”</source>
        <translation>%1 wordt gelezen als een spelfout voor ‘%2’</translation>
    </message>
    <message>
        <source>%1 is written with other word breaks</source>
        <translation>%1 is met andere woordgrenzen geschreven</translation>
    </message>
    <message>
        <source>%1 replaces “%2”, as in other synonyms</source>
        <translation>%1 vervangt ‘%2’, zoals in andere synoniemen</translation>
    </message>
    <message>
        <source>the words are in another order</source>
        <translation>de woorden staan in een andere volgorde</translation>
    </message>
    <message>
        <source>%1 is skipped</source>
        <translation>%1 wordt overgeslagen</translation>
    </message>
    <message>
        <source>“%1” is not in the text</source>
        <translation>‘%1’ staat niet in de tekst</translation>
    </message>
    <message>
        <source>%1 comes from the heading</source>
        <translation>%1 komt uit het kopje</translation>
    </message>
    <message>
        <source>%1 is shared with a coordinated mention</source>
        <translation>%1 wordt gedeeld met een nevengeschikte vermelding</translation>
    </message>
    <message>
        <source>the name is not an exact synonym</source>
        <translation>de naam is geen exact synoniem</translation>
    </message>
    <message>
        <source>the note defines the abbreviation as %1</source>
        <translation>de notitie definieert de afkorting als %1</translation>
    </message>
    <message>
        <source>It matches the name “%1”.</source>
        <translation>Het komt overeen met de naam ‘%1’.</translation>
    </message>
    <message>
        <source>It matches the name “%1”: %2.</source>
        <translation>Het komt overeen met de naam ‘%1’: %2.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>What counted most: %1.</source>
        <translation>Wat het zwaarst woog: %1.</translation>
    </message>
    <message>
        <source>%1 is the only meaning, and is %2 likely here.</source>
        <translation>%1 is de enige betekenis en heeft hier een kans van %2.</translation>
    </message>
    <message>
        <source>%1 is %2 likely, and %3 %4.</source>
        <translation>%1 heeft een kans van %2, en %3 van %4.</translation>
    </message>
    <message>
        <source>%1 is the commonest of the meanings that have no type.</source>
        <translation>%1 is de gangbaarste van de betekenissen zonder type.</translation>
    </message>
    <message>
        <source>The likeliest order of types in this sentence has %1 here, and %2 is the commonest meaning of that type.</source>
        <translation>De waarschijnlijkste volgorde van typen in deze zin heeft hier %1, en %2 is de gangbaarste betekenis van dat type.</translation>
    </message>
    <message>
        <source>%1 has only one meaning in this model, so the words around it were not consulted.</source>
        <translation>%1 heeft in dit model maar één betekenis, dus er is niet naar de woorden eromheen gekeken.</translation>
    </message>
    <message>
        <source>Read in its context, this is more like %1 than like %2.</source>
        <translation>In zijn context gelezen lijkt dit meer op %1 dan op %2.</translation>
    </message>
    <message>
        <source>%1 is the only candidate, and the nearby words fit it well enough.</source>
        <translation>%1 is de enige kandidaat, en de woorden eromheen passen er goed genoeg bij.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 is a known name, but too short: this model ignores names under %2 characters.</source>
        <translation>%1 is een bekende naam, maar te kort: dit model negeert namen van minder dan %2 tekens.</translation>
    </message>
    <message>
        <source>%1 is a known name, but names under %2 characters count only as one word in capitals.</source>
        <translation>%1 is een bekende naam, maar namen van minder dan %2 tekens tellen alleen als één woord in hoofdletters.</translation>
    </message>
    <message>
        <source>%1 is a known name only when written in capitals.</source>
        <translation>%1 is alleen in hoofdletters een bekende naam.</translation>
    </message>
    <message>
        <source>%1 is a known name, but it belongs to no concept.</source>
        <translation>%1 is een bekende naam, maar hoort bij geen enkel concept.</translation>
    </message>
    <message>
        <source>%1 would be linked to %2, but the model’s filter leaves that concept out.</source>
        <translation>%1 zou aan %2 worden gekoppeld, maar het filter van het model laat dat concept weg.</translation>
    </message>
    <message>
        <source>The model’s filter leaves out every meaning of %1.</source>
        <translation>Het filter van het model laat elke betekenis van %1 weg.</translation>
    </message>
    <message>
        <source>%1 needs context to be linked, but all of its meanings are untrained.</source>
        <translation>%1 heeft context nodig om gekoppeld te worden, maar alle betekenissen zijn ongetraind.</translation>
    </message>
    <message>
        <source>%1 could be %2, but is %3 likely to be no such mention.</source>
        <translation>%1 zou %2 kunnen zijn, maar de kans is %3 dat het geen vermelding daarvan is.</translation>
    </message>
    <message>
        <source>The best fit for %1 is %2, but its score of %3 is under the threshold of %4.</source>
        <translation>Bij %1 past %2 het best, maar de score van %3 ligt onder de drempel van %4.</translation>
    </message>
    <message>
        <source>%1 gave way to the longer link %2.</source>
        <translation>%1 moest wijken voor de langere koppeling %2.</translation>
    </message>
    <message>
        <source>Select some words to learn why they are not linked.</source>
        <translation>Selecteer enkele woorden om te zien waarom ze niet gekoppeld zijn.</translation>
    </message>
    <message>
        <source>%1 is inside the longer link %2.</source>
        <translation>%1 valt binnen de langere koppeling %2.</translation>
    </message>
    <message>
        <source>%1 is a known name, but here it is part of a longer word or is split by too much punctuation.</source>
        <translation>%1 is een bekende naam, maar is hier deel van een langer woord of wordt door te veel leestekens onderbroken.</translation>
    </message>
    <message>
        <source>%1 is not a known name, only the start of longer ones.</source>
        <translation>%1 is geen bekende naam, alleen het begin van langere namen.</translation>
    </message>
    <message>
        <source>%1 is not a known name in this model.</source>
        <translation>%1 is geen bekende naam in dit model.</translation>
    </message>
    <message>
        <source>Context: concepts only</source>
        <translation>Context: alleen concepten</translation>
    </message>
    <message>
        <source>Two-step: concepts and types</source>
        <translation>Tweestaps: concepten en typen</translation>
    </message>
    <message>
        <source>A person’s decision on this phrase</source>
        <translation>De beslissing van een persoon over deze frase</translation>
    </message>
    <message numerus="yes">
        <source>A name in this model needs at least %n letter(s) from a to z.</source>
        <translation>
            <numerusform>Een naam in dit model moet minstens %n letter van a tot z hebben.</numerusform>
            <numerusform>Een naam in dit model moet minstens %n letters van a tot z hebben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model pack is needed in order to use its hierarchy.</source>
        <translation>Er is een modelpakket nodig om de hiërarchie ervan te gebruiken.</translation>
    </message>
    <message>
        <source>this hierarchy has none of the diagnosis codes</source>
        <translation>deze hiërarchie bevat geen van de diagnosecodes</translation>
    </message>
    <message>
        <source>this hierarchy has none of the drug codes</source>
        <translation>deze hiërarchie bevat geen van de geneesmiddelcodes</translation>
    </message>
    <message>
        <source>Diagnosis codes kept with no place in a hierarchy</source>
        <translation>Diagnosecodes behouden zonder plek in een hiërarchie</translation>
    </message>
    <message>
        <source>Drug codes kept with no place in a hierarchy</source>
        <translation>Geneesmiddelcodes behouden zonder plek in een hiërarchie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patiënt</numerusform>
            <numerusform>%Ln patiënten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with several visits</source>
        <translation>
            <numerusform>%Ln met meerdere bezoeken</numerusform>
            <numerusform>%Ln met meerdere bezoeken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s)</source>
        <translation>
            <numerusform>%Ln bezoek</numerusform>
            <numerusform>%Ln bezoeken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagnosis code(s)</source>
        <translation>
            <numerusform>%Ln diagnosecode</numerusform>
            <numerusform>%Ln diagnosecodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drug code(s)</source>
        <translation>
            <numerusform>%Ln geneesmiddelcode</numerusform>
            <numerusform>%Ln geneesmiddelcodes</numerusform>
        </translation>
    </message>
    <message>
        <source>The model knows none of these visits’ diagnosis codes.</source>
        <translation>Het model kent geen van de diagnosecodes van deze bezoeken.</translation>
    </message>
    <message>
        <source>The model knows none of these visits’ drug codes.</source>
        <translation>Het model kent geen van de geneesmiddelcodes van deze bezoeken.</translation>
    </message>
    <message>
        <source>Diagnosis codes left out, as the model does not know them</source>
        <translation>Diagnosecodes weggelaten omdat het model ze niet kent</translation>
    </message>
    <message>
        <source>Drug codes left out, as the model does not know them</source>
        <translation>Geneesmiddelcodes weggelaten omdat het model ze niet kent</translation>
    </message>
    <message>
        <source>a code has more than %1 characters; is this the right column?</source>
        <translation>een code heeft meer dan %1 tekens; is dit de juiste kolom?</translation>
    </message>
    <message>
        <source>maps no code</source>
        <translation>zet geen enkele code om</translation>
    </message>
    <message>
        <source>it names no patient</source>
        <translation>er wordt geen patiënt genoemd</translation>
    </message>
    <message>
        <source>Diagnoses with no code</source>
        <translation>Diagnosen zonder code</translation>
    </message>
    <message>
        <source>Drugs with no code</source>
        <translation>Geneesmiddelen zonder code</translation>
    </message>
    <message>
        <source>Drugs started after the first day</source>
        <translation>Geneesmiddelen gestart na de eerste dag</translation>
    </message>
    <message>
        <source>Diagnosis codes left out as too rare</source>
        <translation>Diagnosecodes weggelaten als te zeldzaam</translation>
    </message>
    <message>
        <source>Drug codes left out as too rare</source>
        <translation>Geneesmiddelcodes weggelaten als te zeldzaam</translation>
    </message>
    <message>
        <source>no visit has a diagnosis</source>
        <translation>geen enkel bezoek heeft een diagnose</translation>
    </message>
    <message>
        <source>no visit has a drug</source>
        <translation>geen enkel bezoek heeft een geneesmiddel</translation>
    </message>
    <message>
        <source>there are more than %L1 diagnosis codes or %L2 drug codes, which are the limits; leave out the rare ones, or map the drugs</source>
        <translation>er zijn meer dan de limiet van %L1 diagnosecodes of %L2 geneesmiddelcodes; laat de zeldzame weg of zet de geneesmiddelcodes om</translation>
    </message>
    <message>
        <source>a visit has more than %1 codes of one kind, which is the limit</source>
        <translation>een bezoek heeft meer dan de limiet van %1 codes van één soort</translation>
    </message>
    <message>
        <source>%1, left out: %2</source>
        <translation>%1, weggelaten: %2</translation>
    </message>
    <message>
        <source>Drug codes left out, as the map lacks them</source>
        <translation>Geneesmiddelcodes weggelaten omdat ze niet in de omzettabel staan</translation>
    </message>
    <message>
        <source>a patient has more than %L1 visits, which is the limit</source>
        <translation>een patiënt heeft meer dan de limiet van %L1 bezoeken</translation>
    </message>
    <message>
        <source>Training has diverged. Try another seed.</source>
        <translation>De training is gedivergeerd. Probeer een andere seed.</translation>
    </message>
    <message>
        <source>Fitting the baselines…</source>
        <translation>Referentiemethoden fitten…</translation>
    </message>
    <message>
        <source>%L1 of %L2 epochs done</source>
        <translation>%L1 van %L2 epochs klaar</translation>
    </message>
    <message>
        <source>an earlier row gives a note of this name another patient, visit or date</source>
        <translation>een eerdere rij geeft een notitie met deze naam een andere patiënt, een ander bezoek of een andere datum</translation>
    </message>
    <message>
        <source>The model has no type “%1”.</source>
        <translation>Het model heeft geen type “%1”.</translation>
    </message>
    <message>
        <source>Links to concepts that the model lacks</source>
        <translation>Koppelingen aan concepten die het model niet heeft</translation>
    </message>
    <message>
        <source>Negated mentions</source>
        <translation>Ontkende vermeldingen</translation>
    </message>
    <message>
        <source>Hypothetical, uncertain and other people’s mentions</source>
        <translation>Hypothetische en onzekere vermeldingen, en die over anderen</translation>
    </message>
    <message>
        <source>Notes of a locked test sample</source>
        <translation>Notities van een vergrendelde teststeekproef</translation>
    </message>
    <message>
        <source>Notes with no patient and date</source>
        <translation>Notities zonder patiënt en datum</translation>
    </message>
    <message>
        <source>G-BERT</source>
        <translation>G-BERT</translation>
    </message>
    <message>
        <source>G-BERT without ontology</source>
        <translation>G-BERT zonder ontologie</translation>
    </message>
    <message>
        <source>G-BERT without pre-training</source>
        <translation>G-BERT zonder voortraining</translation>
    </message>
    <message>
        <source>G-BERT without either</source>
        <translation>G-BERT zonder beide</translation>
    </message>
    <message>
        <source>Commonest drugs</source>
        <translation>Gangbaarste geneesmiddelen</translation>
    </message>
    <message>
        <source>Repeat the last visit</source>
        <translation>Laatste bezoek herhalen</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische regressie</translation>
    </message>
    <message>
        <source>Too few patients have a drug at a second or later visit. Training, validation and test each need some.</source>
        <translation>Te weinig patiënten hebben een geneesmiddel bij een tweede of later bezoek. Training, validatie en test hebben er elk enkele nodig.</translation>
    </message>
    <message>
        <source>G-BERT returned a non-finite probability (%1) for sample %2; the weights have diverged.</source>
        <translation>G-BERT gaf een niet-eindige kans (%1) voor voorbeeld %2; de gewichten zijn gedivergeerd.</translation>
    </message>
    <message>
        <source>out of order after “%1”</source>
        <translation>niet op volgorde na ‘%1’</translation>
    </message>
    <message>
        <source>distinct codes in ascending order</source>
        <translation>verschillende codes in oplopende volgorde</translation>
    </message>
    <message>
        <source>is not a medication model of Catscope’s</source>
        <translation>is geen medicatiemodel van Catscope</translation>
    </message>
    <message>
        <source>A model pack is needed to tell which of a project’s links are disorders and drugs.</source>
        <translation>Er is een modelpakket nodig om te bepalen welke koppelingen van een project aandoeningen en geneesmiddelen zijn.</translation>
    </message>
    <message>
        <source>The project’s notes</source>
        <translation>De notities van het project</translation>
    </message>
    <message>
        <source>Rows whose kind is neither “diagnosis” nor “drug”</source>
        <translation>Rijen waarvan de soort niet “diagnosis” of “drug” is</translation>
    </message>
    <message>
        <source>Rows with no date</source>
        <translation>Rijen zonder datum</translation>
    </message>
    <message>
        <source>has both %1 and %2; keep one of them</source>
        <translation>bevat zowel %1 als %2; houd er één van</translation>
    </message>
    <message>
        <source>has MIMIC’s admissions, but no %1.csv</source>
        <translation>bevat de opnamen van MIMIC, maar geen %1.csv</translation>
    </message>
    <message>
        <source>Rows of no known admission</source>
        <translation>Rijen zonder bekende opname</translation>
    </message>
    <message>
        <source>has neither MIMIC’s ADMISSIONS.csv nor Synthea’s conditions.csv and medications.csv</source>
        <translation>bevat noch ADMISSIONS.csv van MIMIC, noch conditions.csv en medications.csv van Synthea</translation>
    </message>
    <message>
        <source>the task has %1 values; at most %2 can be trained</source>
        <translation>de taak heeft %1 waarden; er kunnen er hoogstens %2 worden getraind</translation>
    </message>
    <message numerus="yes">
        <source>%1 trained on %Ln label(s)</source>
        <translation>
            <numerusform>%1 getraind op %Ln label</numerusform>
            <numerusform>%1 getraind op %Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 calibrated on %Ln label(s), with its values unchanged</source>
        <translation>
            <numerusform>%1 gekalibreerd op %Ln label, met ongewijzigde waarden</numerusform>
            <numerusform>%1 gekalibreerd op %Ln labels, met ongewijzigde waarden</numerusform>
        </translation>
    </message>
    <message>
        <source>the model has no window “%1”</source>
        <translation>het model heeft geen venster ‘%1’</translation>
    </message>
    <message>
        <source>the windows must keep their order by size</source>
        <translation>de vensters moeten hun volgorde naar grootte houden</translation>
    </message>
    <message>
        <source>each item must be a valid regular expression</source>
        <translation>elk item moet een geldige reguliere expressie zijn</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>van %1 tot %2</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>verwacht wordt true of false</translation>
    </message>
    <message>
        <source>expected an integer %1</source>
        <translation>verwacht wordt een geheel getal %1</translation>
    </message>
    <message>
        <source>expected a number %1</source>
        <translation>verwacht wordt een getal %1</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>verwacht wordt een van %1</translation>
    </message>
    <message>
        <source>expected a comma-separated list or a JSON array of strings</source>
        <translation>verwacht wordt een lijst met komma’s of een JSON-array van strings</translation>
    </message>
    <message>
        <source>expected pairs such as “short: 3, long: 18”, with numbers %1</source>
        <translation>verwacht worden paren zoals ‘short: 3, long: 18’, met getallen %1</translation>
    </message>
    <message>
        <source>“%1” is not an editable setting; expected one of %2</source>
        <translation>‘%1’ is geen bewerkbare instelling; verwacht wordt een van %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE</source>
        <translation>‘%1’ heeft niet de vorm SLEUTEL=WAARDE</translation>
    </message>
    <message>
        <source>the linker “%1” is unknown; expected one of %2</source>
        <translation>de linker ‘%1’ is onbekend; verwacht wordt een van %2</translation>
    </message>
    <message>
        <source>The model has not been trained for the %1 linker. Train it with that linker first.</source>
        <translation>Het model is niet getraind voor de %1-linker. Train het eerst met die linker.</translation>
    </message>
    <message>
        <source>spaCy tokenizer with MedCAT’s rules</source>
        <translation>spaCy-tokenizer met de regels van MedCAT</translation>
    </message>
    <message>
        <source>regex tokenizer</source>
        <translation>regex-tokenizer</translation>
    </message>
    <message>
        <source>%1 of the spaCy model %2</source>
        <translation>%1 van het spaCy-model %2</translation>
    </message>
    <message>
        <source>spelling correction</source>
        <translation>spellingcorrectie</translation>
    </message>
    <message>
        <source>name detection</source>
        <translation>naamherkenning</translation>
    </message>
    <message>
        <source>%1 linker</source>
        <translation>%1-linker</translation>
    </message>
    <message>
        <source>MetaCAT for %1</source>
        <translation>MetaCAT voor %1</translation>
    </message>
    <message>
        <source>an add-on: kept when the pack is saved, but not run</source>
        <translation>een uitbreiding: blijft bewaard bij het opslaan van het pakket, maar wordt niet uitgevoerd</translation>
    </message>
    <message>
        <source>the model has no concept with the CUI “%1”</source>
        <translation>het model heeft geen concept met de CUI ‘%1’</translation>
    </message>
    <message>
        <source>A name needs at least one word.</source>
        <translation>Een naam moet minstens één woord hebben.</translation>
    </message>
    <message>
        <source>the model version was made from another pack</source>
        <translation>de modelversie is van een ander pakket gemaakt</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln document(s), %L1 links become %L2.</source>
        <translation>
            <numerusform>In %Ln document worden %L1 koppelingen er %L2.</numerusform>
            <numerusform>In %Ln documenten worden %L1 koppelingen er %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) differ.</source>
        <translation>
            <numerusform>%Ln vermelding verschilt.</numerusform>
            <numerusform>%Ln vermeldingen verschillen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Toegevoegd</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Verwijderd</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Hernoemd</translation>
    </message>
    <message>
        <source>Types changed</source>
        <translation>Typen gewijzigd</translation>
    </message>
    <message>
        <source>Status changed</source>
        <translation>Status gewijzigd</translation>
    </message>
    <message>
        <source>The models have the same concepts, names, vectors and settings.</source>
        <translation>De modellen hebben dezelfde concepten, namen, vectoren en instellingen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept change(s)</source>
        <translation>
            <numerusform>%Ln conceptwijziging</numerusform>
            <numerusform>%Ln conceptwijzigingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type change(s)</source>
        <translation>
            <numerusform>%Ln typewijziging</numerusform>
            <numerusform>%Ln typewijzigingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) added</source>
        <translation>
            <numerusform>%Ln naam toegevoegd</numerusform>
            <numerusform>%Ln namen toegevoegd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) removed</source>
        <translation>
            <numerusform>%Ln naam verwijderd</numerusform>
            <numerusform>%Ln namen verwijderd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln status(es) changed</source>
        <translation>
            <numerusform>%Ln status gewijzigd</numerusform>
            <numerusform>%Ln statussen gewijzigd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vector(s) changed</source>
        <translation>
            <numerusform>%Ln vector gewijzigd</numerusform>
            <numerusform>%Ln vectoren gewijzigd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln setting(s) changed</source>
        <translation>
            <numerusform>%Ln instelling gewijzigd</numerusform>
            <numerusform>%Ln instellingen gewijzigd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln annotated document(s), F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.</source>
        <translation>
            <numerusform>In %Ln geannoteerd document gaat F1 van %1 naar %2: %L3 fragmenten hersteld, %L4 verslechterd.</numerusform>
            <numerusform>In %Ln geannoteerde documenten gaat F1 van %1 naar %2: %L3 fragmenten hersteld, %L4 verslechterd.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoder and the medication model need it; all else works without it. Install the package catscope-neural, or build Catscope with libtorch.</source>
        <translation>De encoder en het medicatiemodel hebben die nodig; al het andere werkt zonder. Installeer het pakket catscope-neural, of bouw Catscope met libtorch.</translation>
    </message>
    <message>
        <source>Catscope’s neural module is not installed. %1</source>
        <translation>De neurale module van Catscope is niet geïnstalleerd. %1</translation>
    </message>
    <message>
        <source>Catscope’s neural module cannot be loaded (%1). %2</source>
        <translation>De neurale module van Catscope kan niet worden geladen (%1). %2</translation>
    </message>
    <message>
        <source>this neural module belongs to Catscope %1. %2</source>
        <translation>deze neurale module hoort bij Catscope %1. %2</translation>
    </message>
    <message>
        <source>Not checked: fewer than five of the annotated documents, or of their patients, are new to the model. Annotate more, or optimize a version that was not trained on them.</source>
        <translation>Niet gecontroleerd: minder dan vijf van de geannoteerde documenten, of van hun patiënten, zijn nieuw voor het model. Annoteer er meer, of optimaliseer een versie die er niet op is getraind.</translation>
    </message>
    <message>
        <source>Checked on held-out documents.</source>
        <translation>Gecontroleerd op apart gehouden documenten.</translation>
    </message>
    <message>
        <source>There is no decision to optimize on. Review some notes, or choose an annotation file.</source>
        <translation>Er is geen beslissing om op te optimaliseren. Beoordeel enkele notities, of kies een annotatiebestand.</translation>
    </message>
    <message>
        <source>Optimized for MedCAT on %L1 annotated and %L2 unlabelled documents</source>
        <translation>Geoptimaliseerd voor MedCAT op %L1 geannoteerde en %L2 ongelabelde documenten</translation>
    </message>
    <message>
        <source>joins pieces that the vocabulary lacks</source>
        <translation>voegt woorddelen samen die in het vocabulaire ontbreken</translation>
    </message>
    <message>
        <source>is more than %1 folders deep</source>
        <translation>is meer dan %1 mappen diep</translation>
    </message>
    <message>
        <source>is missing from the pack</source>
        <translation>ontbreekt in het pakket</translation>
    </message>
    <message>
        <source>the setting “%1” has a value that cannot be used</source>
        <translation>de instelling “%1” heeft een onbruikbare waarde</translation>
    </message>
    <message>
        <source>needs the tokenizer “%1”, which Catscope cannot run</source>
        <translation>vereist de tokenizer “%1”, die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>needs its components run in the order %1, which Catscope cannot do</source>
        <translation>vereist dat de componenten in de volgorde %1 worden uitgevoerd, wat Catscope niet kan</translation>
    </message>
    <message>
        <source>needs the %1 component “%2”, which Catscope cannot run</source>
        <translation>vereist de %1-component “%2”, die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>holds a saved component that Catscope cannot run</source>
        <translation>bevat een opgeslagen component die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>needs the spaCy 3 model “%1”, which the pack does not hold</source>
        <translation>vereist het spaCy 3-model “%1”, dat niet in het pakket zit</translation>
    </message>
    <message>
        <source>has word vectors of another size than the concepts’, so they cannot be compared</source>
        <translation>heeft woordvectoren van een andere grootte dan die van de concepten, zodat ze niet te vergelijken zijn</translation>
    </message>
    <message>
        <source>was written by a newer Catscope; please upgrade</source>
        <translation>is geschreven door een nieuwere Catscope; werk het programma bij</translation>
    </message>
    <message>
        <source>is over the limit of %1 GiB</source>
        <translation>overschrijdt de limiet van %1 GiB</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>dit bestand of deze map bestaat niet</translation>
    </message>
    <message>
        <source>is a link to a file outside the pack; copy the file in</source>
        <translation>is een verwijzing naar een bestand buiten het pakket; kopieer het bestand erin</translation>
    </message>
    <message>
        <source>was saved by the serialiser “%1”, which Catscope cannot read</source>
        <translation>is opgeslagen door de serializer “%1”, die Catscope niet kan lezen</translation>
    </message>
    <message>
        <source>is not the folder of a spaCy 3 model: it has no config.cfg</source>
        <translation>is niet de map van een spaCy 3-model: config.cfg ontbreekt</translation>
    </message>
    <message>
        <source>a loose concept database needs its vocabulary beside it, as vocab.dat</source>
        <translation>bij een losse conceptdatabase moet het vocabulaire ernaast staan, als vocab.dat</translation>
    </message>
    <message>
        <source>is not a MedCAT model pack: it has neither a cdb folder nor cdb.dat</source>
        <translation>is geen MedCAT-modelpakket: het heeft geen map cdb en geen cdb.dat</translation>
    </message>
    <message>
        <source>the saved pack could not be read back</source>
        <translation>het opgeslagen pakket kon niet worden teruggelezen</translation>
    </message>
    <message>
        <source>the saved pack did not read back as the same model, so nothing was replaced</source>
        <translation>het opgeslagen pakket gaf bij teruglezen niet hetzelfde model, dus er is niets vervangen</translation>
    </message>
    <message>
        <source>has changed since it was opened; put the original back to save these changes</source>
        <translation>is gewijzigd sinds het is geopend; zet het origineel terug om deze wijzigingen op te slaan</translation>
    </message>
    <message>
        <source>Only Catscope runs the %1 linker. MedCAT loads this pack and runs its own %2 linker.</source>
        <translation>Alleen Catscope voert de %1-linker uit. MedCAT laadt dit pakket en gebruikt zijn eigen %2-linker.</translation>
    </message>
    <message>
        <source>the name of a pack must end in .zip, or MedCAT will not load it</source>
        <translation>de naam van een pakket moet op .zip eindigen, anders laadt MedCAT het niet</translation>
    </message>
    <message>
        <source>is inside the pack that is being saved; choose another folder</source>
        <translation>ligt in het pakket dat wordt opgeslagen; kies een andere map</translation>
    </message>
    <message>
        <source>has a rule on “%1” that Catscope cannot run</source>
        <translation>heeft een regel voor “%1” die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>has a rule for a token outside its pattern</source>
        <translation>heeft een regel voor een token buiten het patroon</translation>
    </message>
    <message>
        <source>uses the architecture “%1”, which Catscope cannot run</source>
        <translation>gebruikt de architectuur “%1”, die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>runs a tagger without the tok2vec that it needs</source>
        <translation>gebruikt een tagger zonder de tok2vec die daarvoor nodig is</translation>
    </message>
    <message>
        <source>lists other labels than the tagger has</source>
        <translation>noemt andere labels dan de tagger heeft</translation>
    </message>
    <message>
        <source>has a kind of word vectors that Catscope cannot run</source>
        <translation>heeft een soort woordvectoren die Catscope niet kan gebruiken</translation>
    </message>
    <message>
        <source>uses the lemmatizer “%1”, which Catscope cannot run</source>
        <translation>gebruikt de lemmatizer “%1”, die Catscope niet kan uitvoeren</translation>
    </message>
    <message>
        <source>the number of “%1” layers is %2, expected %3</source>
        <translation>het aantal ‘%1’-lagen is %2, verwacht: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 tot %2</translation>
    </message>
    <message>
        <source>uses the token feature “%1”, which Catscope cannot run</source>
        <translation>gebruikt het tokenkenmerk “%1”, dat Catscope niet ondersteunt</translation>
    </message>
    <message>
        <source>window_size is %1, expected 1 to %2</source>
        <translation>window_size is %1, verwacht: 1 tot %2</translation>
    </message>
    <message>
        <source>is not a table of 32-bit numbers</source>
        <translation>is geen tabel met 32-bits getallen</translation>
    </message>
    <message>
        <source>holds an array that is cut off</source>
        <translation>bevat een afgebroken array</translation>
    </message>
    <message>
        <source>the vector of “%1” has %2 numbers; the limit is 1 to %3</source>
        <translation>de vector van “%1” heeft %2 getallen; toegestaan is 1 tot en met %3</translation>
    </message>
    <message>
        <source>the vector of “%1” has %2 numbers where the others have %3</source>
        <translation>de vector van “%1” heeft %2 getallen, terwijl de andere er %3 hebben</translation>
    </message>
    <message>
        <source>is not a concept database: it has no %1</source>
        <translation>is geen conceptdatabase: %1 ontbreekt</translation>
    </message>
    <message>
        <source>has more than the limit of %1 types</source>
        <translation>heeft meer dan de limiet van %1 typen</translation>
    </message>
    <message>
        <source>maps to more than the limit of 100 ontologies</source>
        <translation>verwijst naar meer dan de limiet van 100 ontologieën</translation>
    </message>
    <message>
        <source>is not a vocabulary: it has no words</source>
        <translation>is geen vocabulaire: het bevat geen woorden</translation>
    </message>
    <message>
        <source>MedCAT will not read %1: it loads the older model in the directory %2 instead.</source>
        <translation>MedCAT zal %1 niet lezen: het laadt in plaats daarvan het oudere model in de map %2.</translation>
    </message>
    <message>
        <source>cannot be renamed to %1; rename or delete it before MedCAT loads the pack</source>
        <translation>kan niet worden hernoemd naar %1; hernoem of verwijder het voordat MedCAT het pakket laadt</translation>
    </message>
    <message>
        <source>cannot be saved: a v2 pack holds only one component “%1”</source>
        <translation>kan niet worden opgeslagen: een v2-pakket bevat maar één component ‘%1’</translation>
    </message>
    <message>
        <source>“%1” has a text that is not in this project, and was left out.</source>
        <translation>“%1” heeft een tekst die niet in dit project staat en is weggelaten.</translation>
    </message>
    <message>
        <source>“%1” repeats an earlier document of the file, and was left out.</source>
        <translation>‘%1’ herhaalt een eerder document van het bestand en is weggelaten.</translation>
    </message>
    <message>
        <source>holds no decisions</source>
        <translation>bevat geen beslissingen</translation>
    </message>
    <message>
        <source>holds no decisions on any note of this project</source>
        <translation>bevat geen beslissingen over notities van dit project</translation>
    </message>
    <message>
        <source>Imported the annotations of %1 for comparison</source>
        <translation>Annotaties van %1 geïmporteerd ter vergelijking</translation>
    </message>
    <message>
        <source>The project already has this work of %1.</source>
        <translation>Het project bevat dit werk van %1 al.</translation>
    </message>
    <message>
        <source>Changed the annotator to %1</source>
        <translation>Annotator gewijzigd in %1</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Annotator %1</translation>
    </message>
    <message>
        <source>cannot be created, so the project has no backups</source>
        <translation>kan niet worden gemaakt, dus het project heeft geen back-ups</translation>
    </message>
    <message>
        <source>SQLite’s integrity check failed</source>
        <translation>de integriteitscontrole van SQLite is mislukt</translation>
    </message>
    <message>
        <source>“%1” is neither a CUI nor a concept name in the model.</source>
        <translation>‘%1’ is in het model geen CUI en geen conceptnaam.</translation>
    </message>
    <message>
        <source>“%1” names several concepts; enter one of these CUIs: %2.</source>
        <translation>‘%1’ benoemt meerdere concepten; voer een van deze CUI’s in: %2.</translation>
    </message>
    <message>
        <source>Open a model pack first, so that the concepts of the filter can be checked.</source>
        <translation>Open eerst een modelpakket, zodat de concepten van het filter kunnen worden gecontroleerd.</translation>
    </message>
    <message>
        <source>Without a project, notes are held in memory, up to 1 GiB. Start a project, then add these notes to it.</source>
        <translation>Zonder project staan notities in het geheugen, tot 1 GiB. Start een project en voeg deze notities daaraan toe.</translation>
    </message>
    <message>
        <source>is being used by another program; close that and try again</source>
        <translation>is in gebruik door een ander programma; sluit dat en probeer het opnieuw</translation>
    </message>
    <message>
        <source>cannot be written: the file or its folder is read-only, or has been moved</source>
        <translation>kan niet worden geschreven: het bestand of de map is alleen-lezen of verplaatst</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or not reachable. This last step was not saved; all before it is safe</source>
        <translation>kan niet worden geschreven: de schijf is vol of onbereikbaar. Deze laatste stap is niet opgeslagen; alles daarvoor is veilig</translation>
    </message>
    <message>
        <source>its header is invalid, or it is not a Catscope project</source>
        <translation>de header is ongeldig, of het is geen Catscope-project</translation>
    </message>
    <message>
        <source>is damaged (%1). Open it in the Catscope window to restore a backup or to recover the readable rows</source>
        <translation>is beschadigd (%1). Open het in het Catscope-venster om een back-up of de leesbare rijen te herstellen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s)</source>
        <translation>
            <numerusform>%Ln notitie toegevoegd</numerusform>
            <numerusform>%Ln notities toegevoegd</numerusform>
        </translation>
    </message>
    <message>
        <source>…and %L1 more duplicates.</source>
        <translation>…en nog %L1 duplicaten.</translation>
    </message>
    <message>
        <source>“%1” is there already, and was skipped.</source>
        <translation>“%1” is er al en is overgeslagen.</translation>
    </message>
    <message>
        <source>Two notes are called “%1”; both were kept.</source>
        <translation>Twee notities heten “%1”; beide zijn behouden.</translation>
    </message>
    <message>
        <source>“%1” has the same text as “%2”; both were kept.</source>
        <translation>“%1” heeft dezelfde tekst als “%2”; beide zijn behouden.</translation>
    </message>
    <message>
        <source>Removed notes</source>
        <translation>Notities verwijderd</translation>
    </message>
    <message>
        <source>the undo log names an unknown table</source>
        <translation>het logboek voor ongedaan maken noemt een onbekende tabel</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Ongedaan maken: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Opnieuw: %1</translation>
    </message>
    <message>
        <source>This span has been adjudicated; change the adjudicated decision instead.</source>
        <translation>Over dit fragment is een eindoordeel gegeven; wijzig in plaats daarvan dat oordeel.</translation>
    </message>
    <message>
        <source>This decision belongs to another annotator.</source>
        <translation>Deze beslissing is van een andere annotator.</translation>
    </message>
    <message>
        <source>a document’s text is missing or does not match its hash</source>
        <translation>de tekst van een document ontbreekt of past niet bij zijn hash</translation>
    </message>
    <message>
        <source>Rejected the phrase “%1”</source>
        <translation>Frase ‘%1’ afgewezen</translation>
    </message>
    <message>
        <source>Accepted the phrase “%1” → %2</source>
        <translation>Frase ‘%1’ → %2 geaccepteerd</translation>
    </message>
    <message>
        <source>Relinked the phrase “%1” → %2</source>
        <translation>Frase ‘%1’ → %2 opnieuw gekoppeld</translation>
    </message>
    <message>
        <source>its purpose is to validate a pack, so it has no review by phrase</source>
        <translation>het doel is een pakket te valideren, dus er is geen beoordeling per frase</translation>
    </message>
    <message>
        <source>its review is blind, so it has no review by phrase</source>
        <translation>de beoordeling is blind, dus er is geen beoordeling per frase</translation>
    </message>
    <message>
        <source>A phrase must have 1 to %1 characters.</source>
        <translation>Een frase moet 1 tot %1 tekens hebben.</translation>
    </message>
    <message>
        <source>Cleared the decision on the phrase “%1”</source>
        <translation>Beslissing over de frase ‘%1’ gewist</translation>
    </message>
    <message>
        <source>Copied from a decision on another mention of this phrase.</source>
        <translation>Overgenomen van een beslissing over een andere vermelding van deze frase.</translation>
    </message>
    <message>
        <source>From a phrase decision that has since been changed.</source>
        <translation>Uit een frasebeslissing die inmiddels is gewijzigd.</translation>
    </message>
    <message>
        <source>Follows from the answer about “%1” in %2.</source>
        <translation>Volgt uit het antwoord over ‘%1’ in %2.</translation>
    </message>
    <message>
        <source>Follows from the decision on the phrase “%1”.</source>
        <translation>Volgt uit de beslissing over de frase ‘%1’.</translation>
    </message>
    <message>
        <source>a row of the table “%1” is missing or misplaced</source>
        <translation>een rij van de tabel ‘%1’ ontbreekt of staat verkeerd</translation>
    </message>
    <message>
        <source>already has another annotator called “%1”</source>
        <translation>heeft al een andere annotator met de naam ‘%1’</translation>
    </message>
    <message>
        <source>a document’s text is missing</source>
        <translation>de tekst van een document ontbreekt</translation>
    </message>
    <message>
        <source>a span lies outside its document</source>
        <translation>een fragment ligt buiten zijn document</translation>
    </message>
    <message>
        <source>%1 (suggestions are an approximation)</source>
        <translation>%1 (voorstellen zijn een benadering)</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln document(s) of a locked sample, so that no model is trained on them.</source>
        <translation>
            <numerusform>%Ln document van een vergrendelde steekproef weggelaten, zodat er geen model op wordt getraind.</numerusform>
            <numerusform>%Ln documenten van een vergrendelde steekproef weggelaten, zodat er geen model op wordt getraind.</numerusform>
        </translation>
    </message>
    <message>
        <source>is already open in another Catscope, on %1. Close it there first. If that computer has crashed, delete %2</source>
        <translation>is al geopend in een andere Catscope, op %1. Sluit het daar eerst. Is die computer vastgelopen, verwijder dan %2</translation>
    </message>
    <message>
        <source>cannot be opened for review: its folder is read-only or full. Copy the project to another folder</source>
        <translation>kan niet voor beoordeling worden geopend: de map is alleen-lezen of vol. Kopieer het project naar een andere map</translation>
    </message>
    <message>
        <source>already exists, and may hold someone’s decisions; choose another name</source>
        <translation>bestaat al en bevat misschien iemands beslissingen; kies een andere naam</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>kan niet worden gelezen; controleer de rechten</translation>
    </message>
    <message>
        <source>is read-only, so no decision could be saved. Make it writable, or work on a copy</source>
        <translation>is alleen-lezen, dus beslissingen kunnen niet worden opgeslagen. Maak het schrijfbaar of werk met een kopie</translation>
    </message>
    <message>
        <source>Set the combined linker</source>
        <translation>Combined-linker ingesteld</translation>
    </message>
    <message>
        <source>Set the purpose: improve annotations</source>
        <translation>Doel ingesteld: annotaties verbeteren</translation>
    </message>
    <message>
        <source>Set the purpose: validate a pack</source>
        <translation>Doel ingesteld: een pakket valideren</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” → %3 in %Ln more place(s)</source>
        <translation>
            <numerusform>%1: “%2” → %3 op nog %Ln plaats</numerusform>
            <numerusform>%1: “%2” → %3 op nog %Ln plaatsen</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovered document %1</source>
        <translation>Hersteld document %1</translation>
    </message>
    <message>
        <source>Recovered the readable rows of the damaged project</source>
        <translation>Leesbare rijen van het beschadigde project hersteld</translation>
    </message>
    <message>
        <source>has no readable document; restore a backup instead</source>
        <translation>heeft geen leesbaar document; herstel in plaats daarvan een back-up</translation>
    </message>
    <message>
        <source>Documents recovered: %L1. Decisions recovered: %L2.</source>
        <translation>Herstelde documenten: %L1. Herstelde beslissingen: %L2.</translation>
    </message>
    <message>
        <source>Documents lost: %L1. Decisions lost: %L2.</source>
        <translation>Verloren documenten: %L1. Verloren beslissingen: %L2.</translation>
    </message>
    <message>
        <source>Documents that are no longer finished, because they may have lost a decision: %L1.</source>
        <translation>Documenten die niet meer afgerond zijn, omdat er een beslissing kan ontbreken: %L1.</translation>
    </message>
    <message>
        <source>Documents that have lost their name, patient id and date: %L1.</source>
        <translation>Documenten die hun naam, patiënt-id en datum kwijt zijn: %L1.</translation>
    </message>
    <message>
        <source>The settings are lost: open the model pack and set the filter and tasks again.</source>
        <translation>De instellingen zijn verloren: open het modelpakket en stel het filter en de taken opnieuw in.</translation>
    </message>
    <message>
        <source>The current model version is lost, so the project uses its pack unchanged.</source>
        <translation>De huidige modelversie is verloren, dus het project gebruikt zijn pakket ongewijzigd.</translation>
    </message>
    <message>
        <source>Earlier actions can no longer be undone.</source>
        <translation>Eerdere acties kunnen niet meer ongedaan worden gemaakt.</translation>
    </message>
    <message>
        <source>Pinned a regression case</source>
        <translation>Regressiegeval vastgezet</translation>
    </message>
    <message>
        <source>Unpinned a regression case</source>
        <translation>Regressiegeval losgemaakt</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln remaining link(s)</source>
        <translation>
            <numerusform>%1: %Ln overige koppeling</numerusform>
            <numerusform>%1: %Ln overige koppelingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Added: %1 → %2</source>
        <translation>Toegevoegd: %1 → %2</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>Gewist: %1</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Opmerking bij %1</translation>
    </message>
    <message>
        <source>Finished the note</source>
        <translation>Notitie afgerond</translation>
    </message>
    <message>
        <source>Reopened the note</source>
        <translation>Notitie heropend</translation>
    </message>
    <message>
        <source>Edges: %1 → %2</source>
        <translation>Grenzen: %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 van %2: %3</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>niet ingevuld</translation>
    </message>
    <message>
        <source>Relation: %1 %2 %3</source>
        <translation>Relatie: %1 %2 %3</translation>
    </message>
    <message>
        <source>Removed a relation</source>
        <translation>Een relatie gewist</translation>
    </message>
    <message>
        <source>a row of the table “%1” does not match its checksum</source>
        <translation>een rij van de tabel ‘%1’ past niet bij haar controlesom</translation>
    </message>
    <message>
        <source>Unlocked the test set “%1”</source>
        <translation>Testset ‘%1’ ontgrendeld</translation>
    </message>
    <message numerus="yes">
        <source>Locked %Ln note(s) as the test set “%1”</source>
        <translation>
            <numerusform>%Ln notitie vergrendeld als testset ‘%1’</numerusform>
            <numerusform>%Ln notities vergrendeld als testset ‘%1’</numerusform>
        </translation>
    </message>
    <message>
        <source>its schema differs from that of a project</source>
        <translation>het schema wijkt af van dat van een project</translation>
    </message>
    <message>
        <source>a document’s suggestions do not match their checksum</source>
        <translation>de suggesties van een document passen niet bij hun controlesom</translation>
    </message>
    <message>
        <source>lacks the model version %1</source>
        <translation>mist de modelversie %1</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln paar</numerusform>
            <numerusform>%Ln paren</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranked by association alone, which tells neither cause nor direction. Training takes %L1 confirmed and %L1 rejected pairs; there are %L2 and %L3.</source>
        <translation>Alleen gerangschikt op associatie, die niets zegt over oorzaak of richting. Voor training zijn %L1 bevestigde en %L1 afgewezen paren nodig; er zijn er %L2 en %L3.</translation>
    </message>
    <message>
        <source>Trained on %L1 related and %L2 unrelated pairs.</source>
        <translation>Getraind op %L1 paren met en %L2 zonder relatie.</translation>
    </message>
    <message>
        <source>F1 on a held-out fifth: %1, n = %L2. Accepted from %L3.</source>
        <translation>F1 op een apart gehouden vijfde: %1, n = %L2. Geaccepteerd vanaf %L3.</translation>
    </message>
    <message>
        <source>That is too few to check, so the probabilities are rough.</source>
        <translation>Dat is te weinig om te controleren, dus de kansen zijn ruwe schattingen.</translation>
    </message>
    <message>
        <source>No pair is labelled for “%1”, so its probabilities are guesses and it is listed last.</source>
        <translation>Geen paar is gelabeld voor “%1”, dus de kansen zijn gissingen en deze soort staat onderaan.</translation>
    </message>
    <message numerus="yes">
        <source>Bootstrapping labelled %Ln more pair(s).</source>
        <translation>
            <numerusform>Bootstrapping heeft nog %Ln paar gelabeld.</numerusform>
            <numerusform>Bootstrapping heeft nog %Ln paren gelabeld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln negated mention(s).</source>
        <translation>
            <numerusform>Weggelaten: %Ln ontkende vermelding.</numerusform>
            <numerusform>Weggelaten: %Ln ontkende vermeldingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer types, a smaller window or fewer notes.</source>
        <translation>Kies minder typen, een kleiner venster of minder notities.</translation>
    </message>
    <message>
        <source>There are more than %L1 pairs of concepts.</source>
        <translation>Er zijn meer dan %L1 conceptparen.</translation>
    </message>
    <message>
        <source>Concepts stand together more than %L1 times.</source>
        <translation>Concepten staan meer dan %L1 keer samen.</translation>
    </message>
    <message>
        <source>from 1 to %1 kinds of relation can be sought at once</source>
        <translation>er kunnen 1 tot en met %1 soorten relaties tegelijk worden gezocht</translation>
    </message>
    <message>
        <source>each kind of relation needs a name</source>
        <translation>elke soort relatie moet een naam hebben</translation>
    </message>
    <message>
        <source>the window must be from 1 to %1 sentences</source>
        <translation>het venster moet 1 tot en met %1 zinnen zijn</translation>
    </message>
    <message>
        <source>Unverified suggestion from text</source>
        <translation>Ongeverifieerd voorstel uit tekst</translation>
    </message>
    <message>
        <source>relations can be sought in at most %L1 words at once</source>
        <translation>relaties kunnen in hoogstens %L1 woorden tegelijk worden gezocht</translation>
    </message>
    <message>
        <source>the notes to score state no relation of these names or labels</source>
        <translation>de te scoren notities noemen geen relatie met deze namen of labels</translation>
    </message>
    <message>
        <source>there are too few labels to train a model that could be scored</source>
        <translation>er zijn te weinig labels om een model te trainen dat te scoren is</translation>
    </message>
    <message>
        <source>holds no relation of the names that are sought; give the label that it uses, such as CID</source>
        <translation>bevat geen relatie met de gezochte namen; geef het label op dat erin wordt gebruikt, zoals CID</translation>
    </message>
    <message>
        <source>Changed which relations are sought</source>
        <translation>Gezochte relaties gewijzigd</translation>
    </message>
    <message>
        <source>Cleared the verdict on: %1</source>
        <translation>Beslissing gewist over: %1</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>Bevestigd: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Afgewezen: %1</translation>
    </message>
    <message>
        <source>The document of this question is locked, or is no longer in the queue.</source>
        <translation>Het document van deze vraag is vergrendeld of staat niet meer in de wachtrij.</translation>
    </message>
    <message>
        <source>The answer has no value for the task %1.</source>
        <translation>Het antwoord heeft geen waarde voor de taak %1.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 annotations.</source>
        <translation>Een antwoord mag hooguit %1 annotaties hebben.</translation>
    </message>
    <message>
        <source>The annotation %1:%2 has no CUI, or does not overlap the question’s span %3:%4.</source>
        <translation>De annotatie %1:%2 heeft geen CUI, of overlapt niet met het fragment %3:%4 van de vraag.</translation>
    </message>
    <message>
        <source>Answer about “%1”</source>
        <translation>Antwoord over ‘%1’</translation>
    </message>
    <message>
        <source>does not have one row for each feature</source>
        <translation>heeft niet één rij per kenmerk</translation>
    </message>
    <message>
        <source>Undefined abbreviation</source>
        <translation>Ongedefinieerde afkorting</translation>
    </message>
    <message>
        <source>Abbreviation of a near name</source>
        <translation>Afkorting van een gelijkende naam</translation>
    </message>
    <message>
        <source>Below the threshold</source>
        <translation>Onder de drempel</translation>
    </message>
    <message>
        <source>Outside the concept filter</source>
        <translation>Buiten het conceptfilter</translation>
    </message>
    <message>
        <source>Near a known name</source>
        <translation>Lijkt op een bekende naam</translation>
    </message>
    <message>
        <source>holds text that is not valid UTF-8</source>
        <translation>bevat tekst die geen geldige UTF-8 is</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>waarden zijn meer dan %1 niveaus diep genest</translation>
    </message>
    <message>
        <source>is damaged or cut off: it is not valid MessagePack</source>
        <translation>is beschadigd of afgebroken: het is geen geldig MessagePack</translation>
    </message>
    <message>
        <source>holds another kind of value where a vector should be</source>
        <translation>bevat een ander soort waarde waar een vector hoort</translation>
    </message>
    <message>
        <source>holds an array of the unknown type “%1”</source>
        <translation>bevat een array van het onbekende type “%1”</translation>
    </message>
    <message>
        <source>holds another kind of value where %1 should be</source>
        <translation>bevat een ander soort waarde waar %1 hoort</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>een getal</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>een aantal</translation>
    </message>
    <message>
        <source>text</source>
        <translation>tekst</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>een reeks bytes</translation>
    </message>
    <message>
        <source>a longer list</source>
        <translation>een langere lijst</translation>
    </message>
    <message>
        <source>a dictionary</source>
        <translation>een dictionary</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>een lijst</translation>
    </message>
    <message>
        <source>pickle traversal exceeded the work limit (%1 &gt; %2): too many references to shared objects</source>
        <translation>het doorlopen van de pickle overschreed de werklimiet (%1 &gt; %2): te veel verwijzingen naar gedeelde objecten</translation>
    </message>
    <message>
        <source>holds more than 4 billion values</source>
        <translation>bevat meer dan 4 miljard waarden</translation>
    </message>
    <message>
        <source>holds a list of more than 2 billion items</source>
        <translation>bevat een lijst van meer dan 2 miljard items</translation>
    </message>
    <message>
        <source>holds nothing where a dictionary should be</source>
        <translation>bevat niets waar een dictionary hoort</translation>
    </message>
    <message>
        <source>is damaged or cut off at byte %1: %2</source>
        <translation>is beschadigd of afgebroken bij byte %1: %2</translation>
    </message>
    <message>
        <source>one value is over the limit of 4 GiB</source>
        <translation>één waarde overschrijdt de limiet van 4 GiB</translation>
    </message>
    <message>
        <source>text is not valid UTF-8</source>
        <translation>tekst is geen geldige UTF-8</translation>
    </message>
    <message>
        <source>an instruction lacks its operands</source>
        <translation>een instructie mist haar operanden</translation>
    </message>
    <message>
        <source>items are added to something that cannot hold them</source>
        <translation>er worden items toegevoegd aan iets dat ze niet kan bevatten</translation>
    </message>
    <message>
        <source>attributes are set on something that is not an object</source>
        <translation>er worden attributen ingesteld op iets dat geen object is</translation>
    </message>
    <message>
        <source>a reference is out of order</source>
        <translation>een verwijzing staat niet op volgorde</translation>
    </message>
    <message>
        <source>a reference leads nowhere</source>
        <translation>een verwijzing leidt nergens heen</translation>
    </message>
    <message>
        <source>unknown instruction 0x%1</source>
        <translation>onbekende instructie 0x%1</translation>
    </message>
    <message>
        <source>holds a number that is not finite</source>
        <translation>bevat een getal dat niet eindig is</translation>
    </message>
    <message>
        <source>its numbers are of the type “%1”; F32, F16 or BF16 is needed</source>
        <translation>de getallen zijn van het type “%1”; F32, F16 of BF16 is nodig</translation>
    </message>
    <message>
        <source>lies outside the file, which may have been cut short</source>
        <translation>ligt buiten het bestand, dat misschien is afgebroken</translation>
    </message>
    <message>
        <source>has %1 bytes, expected %2 for shape %3</source>
        <translation>heeft %1 bytes, verwacht: %2 voor vorm %3</translation>
    </message>
    <message>
        <source>is not in the safetensors format; it may be cut short, or only a pointer of Git LFS</source>
        <translation>heeft niet het safetensors-formaat; het is misschien afgebroken, of alleen een verwijzing van Git LFS</translation>
    </message>
    <message>
        <source>is larger than %1 GB, which is the limit</source>
        <translation>is groter dan de limiet van %1 GB</translation>
    </message>
    <message>
        <source>any</source>
        <translation>willekeurig</translation>
    </message>
    <message>
        <source>tensor “%1” has shape %2, expected %3</source>
        <translation>tensor ‘%1’ heeft vorm %2, verwacht: %3</translation>
    </message>
    <message>
        <source>tensor “%1” of shape %2 has %3 values, expected %4</source>
        <translation>tensor ‘%1’ met vorm %2 heeft %3 waarden, verwacht: %4</translation>
    </message>
    <message>
        <source>tensor “%1” is missing, expected shape %2</source>
        <translation>tensor ‘%1’ ontbreekt, verwachte vorm: %2</translation>
    </message>
    <message>
        <source>shape %1 is not a contiguous layout within a storage of %2 values</source>
        <translation>vorm %1 is geen aaneengesloten indeling binnen een opslag van %2 waarden</translation>
    </message>
    <message>
        <source>shape %1 at offset %2 exceeds the storage of %3 values</source>
        <translation>vorm %1 op offset %2 overschrijdt de opslag van %3 waarden</translation>
    </message>
    <message>
        <source>holds another kind of value where weights should be</source>
        <translation>bevat een ander soort waarde waar gewichten horen</translation>
    </message>
    <message>
        <source>the state dict has more than the limit of %1 tensors</source>
        <translation>de state dict overschrijdt de limiet van %1 tensoren</translation>
    </message>
    <message>
        <source>tensor “%1”</source>
        <translation>tensor ‘%1’</translation>
    </message>
    <message>
        <source>has %L1 bytes; the limit for converted weights is 4 GiB</source>
        <translation>heeft %L1 bytes; de limiet voor omgezette gewichten is 4 GiB</translation>
    </message>
    <message>
        <source>holds no annotations; a trainer export, PubTator or brat is needed</source>
        <translation>bevat geen annotaties; een trainer-export, PubTator of brat is nodig</translation>
    </message>
    <message>
        <source>holds no valid annotation. The first error is: %1</source>
        <translation>bevat geen geldige annotatie. De eerste fout is: %1</translation>
    </message>
    <message>
        <source>There are no notes to train on. Add some under Annotate.</source>
        <translation>Er zijn geen notities om op te trainen. Voeg ze toe onder Annoteren.</translation>
    </message>
    <message numerus="yes">
        <source>Not scored: %Ln document(s) that either model was trained on.</source>
        <translation>
            <numerusform>Niet gescoord: %Ln document waarop een van beide modellen is getraind.</numerusform>
            <numerusform>Niet gescoord: %Ln documenten waarop een van beide modellen is getraind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pinned case(s), the second model passes %L1 and breaks %L2.</source>
        <translation>
            <numerusform>Van %Ln vastgezet geval haalt het tweede model er %L1 en verslechtert het er %L2.</numerusform>
            <numerusform>Van %Ln vastgezette gevallen haalt het tweede model er %L1 en verslechtert het er %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on all %Ln annotated document(s), so none is left to score it on.</source>
        <translation>
            <numerusform>Het model is getraind op het %Ln geannoteerde document, dus er blijft er geen over om te scoren.</numerusform>
            <numerusform>Het model is getraind op alle %Ln geannoteerde documenten, dus er blijft er geen over om te scoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>Getraind op %1</translation>
    </message>
    <message>
        <source>Trained for the %1 linker on %2</source>
        <translation>Getraind voor de %1-linker op %2</translation>
    </message>
    <message>
        <source>the threshold refitted from %L1 to %L2</source>
        <translation>de drempel opnieuw afgesteld van %L1 naar %L2</translation>
    </message>
    <message>
        <source>the annotations have no confirmed meta-annotation value to train on</source>
        <translation>de annotaties hebben geen bevestigde meta-annotatiewaarde om op te trainen</translation>
    </message>
    <message>
        <source>No meta-annotation value was new</source>
        <translation>Geen meta-annotatiewaarde was nieuw</translation>
    </message>
    <message>
        <source>is also an input; choose another name for the output</source>
        <translation>is ook invoer; kies een andere naam voor de uitvoer</translation>
    </message>
    <message>
        <source>is inside the input %1; choose another directory for the output</source>
        <translation>ligt binnen de invoer %1; kies een andere map voor de uitvoer</translation>
    </message>
    <message>
        <source>is a project, which no output may replace; choose another name for the output</source>
        <translation>is een project, dat geen uitvoer mag vervangen; kies een andere naam voor de uitvoer</translation>
    </message>
    <message numerus="yes">
        <source>Applied %Ln phrase decision(s)</source>
        <translation>
            <numerusform>%Ln frasebeslissing toegepast</numerusform>
            <numerusform>%Ln frasebeslissingen toegepast</numerusform>
        </translation>
    </message>
    <message>
        <source>No type has vectors, so there is no mix to fit. Derive them under Types first.</source>
        <translation>Geen enkel type heeft vectoren, dus er is geen mix om te fitten. Leid ze eerst af onder Typen.</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Kies eerst een bestand.</translation>
    </message>
    <message>
        <source>The project has no decisions yet. Review some links under Annotate first.</source>
        <translation>Het project heeft nog geen beslissingen. Beoordeel eerst enkele koppelingen onder Annoteren.</translation>
    </message>
    <message>
        <source>The model has no type with the id %1.</source>
        <translation>Het model heeft geen type met de id %1.</translation>
    </message>
    <message numerus="yes">
        <source>Took the type %1 from %Ln concept(s)</source>
        <translation>
            <numerusform>Type %1 weggehaald bij %Ln concept</numerusform>
            <numerusform>Type %1 weggehaald bij %Ln concepten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave the type %1 to %Ln concept(s)</source>
        <translation>
            <numerusform>Type %1 toegekend aan %Ln concept</numerusform>
            <numerusform>Type %1 toegekend aan %Ln concepten</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a type with the id %1.</source>
        <translation>Er is al een type met de id %1.</translation>
    </message>
    <message>
        <source>Added the type %1</source>
        <translation>Type %1 toegevoegd</translation>
    </message>
    <message>
        <source>Renamed the type %1</source>
        <translation>Type %1 hernoemd</translation>
    </message>
    <message>
        <source>Merged the type %1 into %2</source>
        <translation>Type %1 samengevoegd met %2</translation>
    </message>
    <message>
        <source>Deleted the type %1</source>
        <translation>Type %1 gewist</translation>
    </message>
    <message>
        <source>The model has no concept with the id %1.</source>
        <translation>Het model heeft geen concept met de id %1.</translation>
    </message>
    <message>
        <source>the model has no concept at or below “%1”</source>
        <translation>het model heeft geen concept op of onder ‘%1’</translation>
    </message>
    <message numerus="yes">
        <source>Assigned types to %Ln concept(s) from a file</source>
        <translation>
            <numerusform>Typen uit een bestand toegekend aan %Ln concept</numerusform>
            <numerusform>Typen uit een bestand toegekend aan %Ln concepten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Derived vectors for %Ln type(s)</source>
        <translation>
            <numerusform>Vectoren afgeleid voor %Ln type</numerusform>
            <numerusform>Vectoren afgeleid voor %Ln typen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not reviewed this span, so there is no answer to adopt.</source>
        <translation>%1 heeft dit fragment niet beoordeeld, dus er is geen antwoord om over te nemen.</translation>
    </message>
    <message>
        <source>Adjudicated “%1” with the answer of %2</source>
        <translation>Eindoordeel over ‘%1’ gegeven met het antwoord van %2</translation>
    </message>
    <message>
        <source>has the decisions of only one annotator; agreement needs at least two</source>
        <translation>bevat de beslissingen van maar één annotator; voor overeenstemming zijn er minstens twee nodig</translation>
    </message>
    <message>
        <source>no span was reviewed by two annotators in documents with the same text</source>
        <translation>geen fragment is door twee annotatoren beoordeeld in documenten met dezelfde tekst</translation>
    </message>
    <message>
        <source>Narrower concept</source>
        <translation>Specifieker concept</translation>
    </message>
    <message>
        <source>Broader concept</source>
        <translation>Breder concept</translation>
    </message>
    <message>
        <source>Same parent</source>
        <translation>Zelfde ouder</translation>
    </message>
    <message>
        <source>Similar name</source>
        <translation>Gelijkende naam</translation>
    </message>
    <message>
        <source>Often in the same notes</source>
        <translation>Vaak in dezelfde notities</translation>
    </message>
    <message>
        <source>concept set “%1”</source>
        <translation>conceptset ‘%1’</translation>
    </message>
    <message>
        <source>“%1” is not a CUI of the model</source>
        <translation>‘%1’ is geen CUI van het model</translation>
    </message>
    <message>
        <source>selects no concept of the model</source>
        <translation>selecteert geen concept van het model</translation>
    </message>
    <message>
        <source>lists no concept of the model</source>
        <translation>bevat geen concept van het model</translation>
    </message>
    <message>
        <source>“%1” is below “%2”, which this set excludes. Tick that first, then untick its other branches.</source>
        <translation>‘%1’ valt onder ‘%2’, dat deze set uitsluit. Vink dat eerst aan, en vink daarna de andere takken uit.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Onduidelijk</translation>
    </message>
    <message>
        <source>a patient’s answer has an unknown value</source>
        <translation>het antwoord over een patiënt heeft een onbekende waarde</translation>
    </message>
    <message>
        <source>%1 of patient %2: %3</source>
        <translation>%1 bij patiënt %2: %3</translation>
    </message>
    <message>
        <source>Adjudicated %1 of patient %2: %3</source>
        <translation>Eindoordeel over %1 bij patiënt %2: %3</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Partly reviewed</source>
        <translation>Deels beoordeeld</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Beoordeeld</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwoord</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Betwist</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>ontkend</translation>
    </message>
    <message>
        <source>about someone else</source>
        <translation>over iemand anders</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>hypothetisch</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>onzeker</translation>
    </message>
    <message>
        <source>historical</source>
        <translation>voorgeschiedenis</translation>
    </message>
    <message>
        <source>affirmed</source>
        <translation>bevestigd</translation>
    </message>
    <message>
        <source>Answered No to the remaining questions for patient %1</source>
        <translation>Overige vragen over patiënt %1 met Nee beantwoord</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Gemarkeerd: %1</translation>
    </message>
    <message>
        <source>Not flagged</source>
        <translation>Niet gemarkeerd</translation>
    </message>
    <message>
        <source>The interval width must be from 0.01 to 1, and the expected accuracy from 0 to 1.</source>
        <translation>De intervalbreedte moet tussen 0,01 en 1 liggen, en de verwachte nauwkeurigheid tussen 0 en 1.</translation>
    </message>
    <message>
        <source>The sample needs a name.</source>
        <translation>De steekproef heeft een naam nodig.</translation>
    </message>
    <message>
        <source>There is no patient to draw: the project is empty, or the model was trained on them all.</source>
        <translation>Er is geen patiënt om te trekken: het project is leeg, of het model is op allemaal getraind.</translation>
    </message>
    <message numerus="yes">
        <source>Drew the sample “%1” of %Ln patient(s)</source>
        <translation>
            <numerusform>Steekproef ‘%1’ van %Ln patiënt getrokken</numerusform>
            <numerusform>Steekproef ‘%1’ van %Ln patiënten getrokken</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the sample “%1”</source>
        <translation>Steekproef ‘%1’ verwijderd</translation>
    </message>
    <message>
        <source>The study has no concept set yet.</source>
        <translation>De studie heeft nog geen conceptset.</translation>
    </message>
    <message>
        <source>The study needs the project’s model pack, so that every note is linked by one version.</source>
        <translation>De studie heeft het modelpakket van het project nodig, zodat elke notitie door één versie wordt gekoppeld.</translation>
    </message>
    <message>
        <source>Open a model pack first, so that the concepts of the sets can be found.</source>
        <translation>Open eerst een modelpakket, zodat de concepten van de sets gevonden kunnen worden.</translation>
    </message>
    <message numerus="yes">
        <source>A patient is positive with at least %Ln affirmed, certain, non-hypothetical mention(s) about the patient.</source>
        <translation>
            <numerusform>Een patiënt is positief bij minstens %Ln bevestigde, zekere, niet-hypothetische vermelding over de patiënt zelf.</numerusform>
            <numerusform>Een patiënt is positief bij minstens %Ln bevestigde, zekere, niet-hypothetische vermeldingen over de patiënt zelf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Historical mentions count.</source>
        <translation>Vermeldingen uit de voorgeschiedenis tellen mee.</translation>
    </message>
    <message>
        <source>Historical mentions do not count.</source>
        <translation>Vermeldingen uit de voorgeschiedenis tellen niet mee.</translation>
    </message>
    <message>
        <source>Notes before %1 do not count.</source>
        <translation>Notities van vóór %1 tellen niet mee.</translation>
    </message>
    <message>
        <source>Notes after %1 do not count.</source>
        <translation>Notities van na %1 tellen niet mee.</translation>
    </message>
    <message>
        <source>Notes without a date do not count.</source>
        <translation>Notities zonder datum tellen niet mee.</translation>
    </message>
    <message>
        <source>A study can have at most %1 concept sets.</source>
        <translation>Een studie mag hooguit %1 conceptsets hebben.</translation>
    </message>
    <message>
        <source>Every concept set needs a name.</source>
        <translation>Elke conceptset heeft een naam nodig.</translation>
    </message>
    <message>
        <source>The patient table would have two columns called “%1”; rename the concept set.</source>
        <translation>De patiëntentabel zou twee kolommen ‘%1’ hebben; hernoem de conceptset.</translation>
    </message>
    <message>
        <source>The minimum number of mentions must be at least 1.</source>
        <translation>Het minimumaantal vermeldingen moet minstens 1 zijn.</translation>
    </message>
    <message>
        <source>The first date of the rule is after its last date.</source>
        <translation>De begindatum van de regel ligt na de einddatum.</translation>
    </message>
    <message>
        <source>Changed the study</source>
        <translation>Studie gewijzigd</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Cohort</translation>
    </message>
    <message>
        <source>Patients: %L1. Documents: %L2, of which %L3 have no date.</source>
        <translation>Patiënten: %L1. Documenten: %L2, waarvan %L3 zonder datum.</translation>
    </message>
    <message>
        <source>Documents without a patient id, each counted as one patient: %L1.</source>
        <translation>Documenten zonder patiënt-id, elk geteld als één patiënt: %L1.</translation>
    </message>
    <message>
        <source>Concept set</source>
        <translation>Conceptset</translation>
    </message>
    <message>
        <source>Positive patients</source>
        <translation>Positieve patiënten</translation>
    </message>
    <message>
        <source>Flagged by the model</source>
        <translation>Gemarkeerd door het model</translation>
    </message>
    <message>
        <source>Awaiting adjudication</source>
        <translation>Wacht op eindoordeel</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakket</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Vingerafdruk</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versie</translation>
    </message>
    <message>
        <source>Linker</source>
        <translation>Linker</translation>
    </message>
    <message>
        <source>Parts of the pack could not be run, so the links are an approximation.</source>
        <translation>Delen van het pakket konden niet worden uitgevoerd, dus de koppelingen zijn een benadering.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>A reviewer’s decision overrides the model, and a patient-level answer overrides the rule.</source>
        <translation>De beslissing van een beoordelaar gaat voor het model, en een antwoord op patiëntniveau gaat voor de regel.</translation>
    </message>
    <message>
        <source>Concept sets</source>
        <translation>Conceptsets</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Uitgesloten</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Opgenomen</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>With descendants</source>
        <translation>Met onderliggende concepten</translation>
    </message>
    <message>
        <source>All concepts (%L1): %2</source>
        <translation>Alle concepten (%L1): %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Krippendorffs alfa</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Cohens kappa</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patiënt: %1</translation>
    </message>
    <message>
        <source>Spans and concepts</source>
        <translation>Fragmenten en concepten</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Oordelen</translation>
    </message>
    <message>
        <source>Agreement before adjudication</source>
        <translation>Overeenstemming vóór het eindoordeel</translation>
    </message>
    <message>
        <source>Nothing has been reviewed by two annotators.</source>
        <translation>Niets is door twee annotatoren beoordeeld.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Taak</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Items</translation>
    </message>
    <message>
        <source>Observed agreement</source>
        <translation>Waargenomen overeenstemming</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Coëfficiënt</translation>
    </message>
    <message>
        <source>Value (95% interval)</source>
        <translation>Waarde (95%-interval)</translation>
    </message>
    <message>
        <source>Spans adjudicated: %L1. Spans awaiting adjudication: %L2.</source>
        <translation>Fragmenten met eindoordeel: %L1. Nog zonder eindoordeel: %L2.</translation>
    </message>
    <message>
        <source>Validation on the sample “%1”</source>
        <translation>Validatie op de steekproef ‘%1’</translation>
    </message>
    <message>
        <source>Drawn by patient on %1, with seed %2 and model version %3.</source>
        <translation>Per patiënt getrokken op %1, met startwaarde %2 en modelversie %3.</translation>
    </message>
    <message>
        <source>It is locked against training.</source>
        <translation>Ze is vergrendeld voor training.</translation>
    </message>
    <message>
        <source>It is not locked.</source>
        <translation>Ze is niet vergrendeld.</translation>
    </message>
    <message>
        <source>Patients left out because the model was trained on them: %L1 before the draw, and %L2 after it.</source>
        <translation>Weggelaten patiënten waarop het model is getraind: %L1 vóór de trekking en %L2 erna.</translation>
    </message>
    <message>
        <source>Stratum</source>
        <translation>Stratum</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patiënten</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Getrokken</translation>
    </message>
    <message>
        <source>The scores are those of the model and the rule without any decision. They are weighted for the strata, with 95% intervals that allow for clustering by patient. The counts are not weighted.</source>
        <translation>De scores zijn die van het model en de regel zonder enige beslissing. Ze zijn gewogen naar de strata, met 95%-intervallen die rekening houden met clustering per patiënt. De aantallen zijn ongewogen.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Patients reviewed</source>
        <translation>Beoordeelde patiënten</translation>
    </message>
    <message>
        <source>TP / FP / FN / TN</source>
        <translation>TP / FP / FN / TN</translation>
    </message>
    <message>
        <source>not attainable</source>
        <translation>niet haalbaar</translation>
    </message>
    <message>
        <source>The scores need a reviewed patient in every stratum.</source>
        <translation>De scores vereisen een beoordeelde patiënt in elk stratum.</translation>
    </message>
    <message>
        <source>Further patients to review for patient-level intervals at most %L1 wide: %2.</source>
        <translation>Nog te beoordelen patiënten voor intervallen op patiëntniveau van hooguit %L1 breed: %2.</translation>
    </message>
    <message numerus="yes">
        <source>There are no scores by document or mention, because %Ln patient(s) answered Yes have finished notes in which no mention is linked.</source>
        <translation>
            <numerusform>Er zijn geen scores per document of vermelding, omdat %Ln met Ja beantwoorde patiënt afgeronde notities zonder gekoppelde vermelding heeft.</numerusform>
            <numerusform>Er zijn geen scores per document of vermelding, omdat %Ln met Ja beantwoorde patiënten afgeronde notities zonder gekoppelde vermelding hebben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Patients left out as unclear: %L1. Patients scored by the majority of annotators, without adjudication: %L2.</source>
        <translation>Als onduidelijk weggelaten patiënten: %L1. Patiënten gescoord volgens de meerderheid van de annotatoren, zonder eindoordeel: %L2.</translation>
    </message>
    <message>
        <source>Written by Catscope %1 on %2.</source>
        <translation>Geschreven door Catscope %1 op %2.</translation>
    </message>
    <message>
        <source>These results have not been validated on a sample.</source>
        <translation>Deze resultaten zijn niet op een steekproef gevalideerd.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Studierapport</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patiënt</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Mention</source>
        <translation>Vermelding</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitiviteit</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Specificiteit</translation>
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
        <translation>Werkbestand van %1 samengevoegd</translation>
    </message>
    <message>
        <source>was written for %1, but also has decisions of %2. Import it as annotators’ work instead, which keeps both</source>
        <translation>is geschreven voor %1, maar bevat ook beslissingen van %2. Importeer het als werk van annotatoren; dan blijven beide bewaard</translation>
    </message>
    <message>
        <source>is a work file of another project: “%1” is not in this one</source>
        <translation>is een werkbestand van een ander project: ‘%1’ zit niet in dit project</translation>
    </message>
    <message>
        <source>The project has another version of the review of “%1” by %2.</source>
        <translation>Het project heeft een andere versie van de beoordeling van ‘%1’ door %2.</translation>
    </message>
    <message>
        <source>The project has another version of the answers for patient %1 by %2.</source>
        <translation>Het project heeft een andere versie van de antwoorden over patiënt %1 van %2.</translation>
    </message>
    <message>
        <source>is a project, but not a work file</source>
        <translation>is een project, maar geen werkbestand</translation>
    </message>
    <message>
        <source>cannot be merged into a work file; open the study’s project first</source>
        <translation>kan niet in een werkbestand worden samengevoegd; open eerst het project van de studie</translation>
    </message>
    <message>
        <source>A note of the sample has been removed from the project.</source>
        <translation>Een notitie van de steekproef is uit het project verwijderd.</translation>
    </message>
    <message>
        <source>Every annotator needs a name of their own.</source>
        <translation>Elke annotator heeft een eigen naam nodig.</translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>Noem minstens één annotator.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln work file(s)</source>
        <translation>
            <numerusform>%Ln werkbestand geschreven</numerusform>
            <numerusform>%Ln werkbestanden geschreven</numerusform>
        </translation>
    </message>
    <message>
        <source>the reference sets are %1; choose one with --map-refset %2=ID</source>
        <translation>de referentiesets zijn %1; kies er een met --map-refset %2=ID</translation>
    </message>
    <message>
        <source>maps no concept of this model to a code</source>
        <translation>koppelt geen enkel concept van dit model aan een code</translation>
    </message>
    <message>
        <source>“%1” cannot name a code map; expected a word such as icd10 or opcs4 that is not a field of MedCAT’s entities</source>
        <translation>‘%1’ kan geen codetabel benoemen; verwacht wordt een woord zoals icd10 of opcs4 dat geen veld van de entiteiten van MedCAT is</translation>
    </message>
    <message>
        <source>it is not in the model</source>
        <translation>het staat niet in het model</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>item %1</translation>
    </message>
    <message>
        <source>expected an id, or an object with “cui”</source>
        <translation>verwacht wordt een id, of een object met ‘cui’</translation>
    </message>
    <message>
        <source>it has a parent but no id</source>
        <translation>ze heeft een bovenliggend concept maar geen id</translation>
    </message>
    <message>
        <source>links no concept of this model</source>
        <translation>koppelt geen enkel concept van dit model</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln is-a link(s)</source>
        <translation>
            <numerusform>%Ln is-een-koppeling toegevoegd</numerusform>
            <numerusform>%Ln is-een-koppelingen toegevoegd</numerusform>
        </translation>
    </message>
    <message>
        <source>a spreadsheet seems to have reformatted the id as a number or a date; format the column as text</source>
        <translation>een spreadsheet lijkt de id als getal of datum te hebben opgemaakt; maak de kolom op als tekst</translation>
    </message>
    <message>
        <source>the cell holds a spreadsheet’s error value instead of an id</source>
        <translation>de cel bevat een foutwaarde van een spreadsheet in plaats van een id</translation>
    </message>
    <message>
        <source>Putting the model together</source>
        <translation>Model samenstellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln type</numerusform>
            <numerusform>%Ln typen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln is-a link(s)</source>
        <translation>
            <numerusform>%Ln is-een-koppeling</numerusform>
            <numerusform>%Ln is-een-koppelingen</numerusform>
        </translation>
    </message>
    <message>
        <source>No word vectors, so only names with one meaning can be linked</source>
        <translation>Geen woordvectoren, dus alleen namen met één betekenis kunnen worden gekoppeld</translation>
    </message>
    <message>
        <source>%L1 word vectors of %L2 dimensions</source>
        <translation>%L1 woordvectoren met %L2 dimensies</translation>
    </message>
    <message numerus="yes">
        <source>%Ln inexact synonym(s), which only the combined linker uses</source>
        <translation>
            <numerusform>%Ln inexact synoniem, dat alleen de combined-linker gebruikt</numerusform>
            <numerusform>%Ln inexacte synoniemen, die alleen de combined-linker gebruikt</numerusform>
        </translation>
    </message>
    <message>
        <source>Built: %1</source>
        <translation>Gebouwd: %1</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Model lezen</translation>
    </message>
    <message>
        <source>cannot replace the model’s own word vectors, on which its training rests</source>
        <translation>kan de eigen woordvectoren van het model, waarop de training berust, niet vervangen</translation>
    </message>
    <message>
        <source>No concept of the model is among those to keep.</source>
        <translation>Geen concept van het model hoort bij de te behouden concepten.</translation>
    </message>
    <message>
        <source>Cutting the model down</source>
        <translation>Model verkleinen</translation>
    </message>
    <message>
        <source>no concept has a name that can be used</source>
        <translation>geen enkel concept heeft een bruikbare naam</translation>
    </message>
    <message>
        <source>Reading the code map %1</source>
        <translation>Codetabel %1 lezen</translation>
    </message>
    <message numerus="yes">
        <source>%1 codes for %Ln concept(s)</source>
        <translation>
            <numerusform>%1-codes voor %Ln concept</numerusform>
            <numerusform>%1-codes voor %Ln concepten</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading concepts</source>
        <translation>Concepten lezen</translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>Woordvectoren leren</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Woordvectoren lezen</translation>
    </message>
    <message>
        <source>Training on the notes</source>
        <translation>Trainen op de notities</translation>
    </message>
    <message>
        <source>holds no [Term] that has an id and a name and is not obsolete</source>
        <translation>bevat geen [Term] die een id en een naam heeft en niet vervallen is</translation>
    </message>
    <message>
        <source>a quote mark is missing; the file may be cut off</source>
        <translation>er ontbreekt een aanhalingsteken; het bestand is mogelijk afgekapt</translation>
    </message>
    <message>
        <source>it is not a tag with a value</source>
        <translation>het is geen tag met een waarde</translation>
    </message>
    <message>
        <source>is a zip file; unpack it, and give its folder or files</source>
        <translation>is een zipbestand; pak het uit en geef de map of de bestanden op</translation>
    </message>
    <message>
        <source>is in OWL; use the ontology’s OBO edition</source>
        <translation>is in OWL; gebruik de OBO-uitgave van de ontologie</translation>
    </message>
    <message>
        <source>A terminology cannot come from standard input; give a file.</source>
        <translation>Een terminologie kan niet van de standaardinvoer komen; geef een bestand op.</translation>
    </message>
    <message>
        <source>holds neither MRCONSO.RRF nor the sct2 files of SNOMED CT</source>
        <translation>bevat noch MRCONSO.RRF, noch de sct2-bestanden van SNOMED CT</translation>
    </message>
    <message>
        <source>the number of fields is %1, expected %2; the file may be cut off or edited</source>
        <translation>het aantal velden is %1, verwacht: %2; het bestand is mogelijk afgekapt of bewerkt</translation>
    </message>
    <message>
        <source>the Snapshot or Full file of the same edition is read instead</source>
        <translation>in plaats daarvan wordt het Snapshot- of Full-bestand van dezelfde editie gelezen</translation>
    </message>
    <message>
        <source>the part “%1” before it is missing</source>
        <translation>het voorafgaande deel ‘%1’ ontbreekt</translation>
    </message>
    <message>
        <source>is a map reference set; attach it as a code map (--map NAME=FILE)</source>
        <translation>is een mapping-referentieset; voeg die toe als codetabel (--map NAME=FILE)</translation>
    </message>
    <message>
        <source>is not one of SNOMED CT’s concept, description, relationship or language files</source>
        <translation>is geen concept-, beschrijvings-, relatie- of taalbestand van SNOMED CT</translation>
    </message>
    <message>
        <source>expected effectiveTime as YYYYMMDD and active as 0 or 1</source>
        <translation>verwacht wordt effectiveTime als JJJJMMDD en active als 0 of 1</translation>
    </message>
    <message>
        <source>needs both sct2_Concept and sct2_Description beside it, to tell which names are active</source>
        <translation>vereist dat sct2_Concept en sct2_Description ernaast staan, om te bepalen welke namen actief zijn</translation>
    </message>
    <message>
        <source>no id</source>
        <translation>geen id</translation>
    </message>
    <message>
        <source>no name, or one such as “NA” that stands for a missing value</source>
        <translation>geen naam, of een naam zoals “NA” die voor een ontbrekende waarde staat</translation>
    </message>
    <message>
        <source>a name with too few letters from a to z</source>
        <translation>een naam met te weinig letters van a tot z</translation>
    </message>
    <message>
        <source>an obsolete term</source>
        <translation>een vervallen term</translation>
    </message>
    <message>
        <source>an is_a link that holds only under a condition</source>
        <translation>een is_a-relatie die alleen onder een voorwaarde geldt</translation>
    </message>
    <message>
        <source>another language</source>
        <translation>een andere taal</translation>
    </message>
    <message>
        <source>another source</source>
        <translation>een andere bron</translation>
    </message>
    <message>
        <source>suppressed in UMLS</source>
        <translation>onderdrukt in UMLS</translation>
    </message>
    <message>
        <source>inactive, or replaced by a later row</source>
        <translation>inactief, of vervangen door een latere rij</translation>
    </message>
    <message>
        <source>a word without a vector</source>
        <translation>een woord zonder vector</translation>
    </message>
    <message>
        <source>a word that is listed twice, or again in another letter case</source>
        <translation>een woord dat er twee keer staat, eventueel met andere hoofdletters</translation>
    </message>
    <message>
        <source>a word that contains spaces</source>
        <translation>een woord met spaties</translation>
    </message>
    <message>
        <source>a word that is not valid UTF-8</source>
        <translation>een woord dat geen geldige UTF-8 is</translation>
    </message>
    <message>
        <source>a concept that is not in the model</source>
        <translation>een concept dat niet in het model staat</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>geen type</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>geen code</translation>
    </message>
    <message>
        <source>another reference set</source>
        <translation>een andere referentieset</translation>
    </message>
    <message>
        <source>the model’s tokenizer drops a letter or a sign such as “+” from the name, so it is truncated and may merge with another name</source>
        <translation>de tokenizer van het model haalt een letter of een teken zoals ‘+’ uit de naam, zodat die wordt afgekapt en met een andere kan samenvallen</translation>
    </message>
    <message>
        <source>an id with a prefix or a number format was read as the plain id</source>
        <translation>een id met een voorvoegsel of getalnotatie is als gewone id gelezen</translation>
    </message>
    <message>
        <source>does not have the columns of MRCONSO, MRSTY, MRREL or MRDEF</source>
        <translation>heeft niet de kolommen van MRCONSO, MRSTY, MRREL of MRDEF</translation>
    </message>
    <message>
        <source>a name is longer than the limit of %L1 bytes</source>
        <translation>een naam is langer dan de limiet van %L1 bytes</translation>
    </message>
    <message>
        <source>an id starts with “%1”, which MedCAT keeps for types</source>
        <translation>een id begint met “%1”, wat MedCAT voor typen reserveert</translation>
    </message>
    <message>
        <source>assigns no type to any concept of this model</source>
        <translation>kent aan geen enkel concept van dit model een type toe</translation>
    </message>
    <message>
        <source>none of its concepts is in this model; the first is “%1”</source>
        <translation>geen van de concepten zit in dit model; het eerste is “%1”</translation>
    </message>
    <message>
        <source>is a whole fastText model; use its .vec file</source>
        <translation>is een volledig fastText-model; gebruik het .vec-bestand ervan</translation>
    </message>
    <message>
        <source>does not start with the numbers of words and dimensions, as word2vec’s binary files do</source>
        <translation>begint niet met het aantal woorden en dimensies, zoals de binaire bestanden van word2vec</translation>
    </message>
    <message>
        <source>promises %L1 words but holds %L2; it may be cut off</source>
        <translation>belooft %L1 woorden maar bevat er %L2; het is misschien afgebroken</translation>
    </message>
    <message>
        <source>holds no word with a vector</source>
        <translation>bevat geen woord met een vector</translation>
    </message>
    <message>
        <source>a vector holds something other than numbers with a decimal point</source>
        <translation>een vector bevat iets anders dan getallen met een decimale punt</translation>
    </message>
    <message>
        <source>the vector has %1 numbers where %2 are expected</source>
        <translation>de vector heeft %1 getallen waar er %2 worden verwacht</translation>
    </message>
    <message>
        <source>a vector holds a number that is not finite</source>
        <translation>een vector bevat een getal dat niet eindig is</translation>
    </message>
    <message>
        <source>there are more than the limit of %L1 words</source>
        <translation>er zijn meer dan de limiet van %L1 woorden</translation>
    </message>
    <message numerus="yes">
        <source>Too few notes to learn word vectors from: only %Ln word(s) stand in %1 or more of them. Add notes, or give a file of vectors.</source>
        <translation>
            <numerusform>Te weinig notities om woordvectoren van te leren: slechts %Ln woord staat in %1 of meer ervan. Voeg notities toe of geef een bestand met vectoren op.</numerusform>
            <numerusform>Te weinig notities om woordvectoren van te leren: slechts %Ln woorden staan in %1 of meer ervan. Voeg notities toe of geef een bestand met vectoren op.</numerusform>
        </translation>
    </message>
    <message>
        <source>lacks the mark %1, so it is not a WordPiece vocabulary</source>
        <translation>mist de markering %1 en is dus geen WordPiece-vocabulaire</translation>
    </message>
    <message numerus="yes">
        <source>%L1 positive and %L2 negative examples from %Ln document(s)</source>
        <translation>
            <numerusform>%L1 positieve en %L2 negatieve voorbeelden uit %Ln document</numerusform>
            <numerusform>%L1 positieve en %L2 negatieve voorbeelden uit %Ln documenten</numerusform>
        </translation>
    </message>
    <message>
        <source>the linker fitted</source>
        <translation>de linker gefit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s) added</source>
        <translation>
            <numerusform>%Ln concept toegevoegd</numerusform>
            <numerusform>%Ln concepten toegevoegd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) unlinked</source>
        <translation>
            <numerusform>%Ln naam ontkoppeld</numerusform>
            <numerusform>%Ln namen ontkoppeld</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) skipped as already learned</source>
        <translation>
            <numerusform>%Ln al geleerde beslissing overgeslagen</numerusform>
            <numerusform>%Ln al geleerde beslissingen overgeslagen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 outside the concept filter</source>
        <translation>%L1 buiten het conceptfilter</translation>
    </message>
    <message>
        <source>%L1 without a single concept or a usable name</source>
        <translation>%L1 zonder eenduidig concept of bruikbare naam</translation>
    </message>
    <message>
        <source>No note has a decision yet, so there is nothing to export.</source>
        <translation>Nog geen enkele notitie heeft een beslissing, dus er is niets te exporteren.</translation>
    </message>
    <message>
        <source>No note outside the locked sample has a decision. To export the sample, tick its box.</source>
        <translation>Geen notitie buiten de vergrendelde steekproef heeft een beslissing. Vink het vakje aan om de steekproef te exporteren.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s) to %1.</source>
        <translation>
            <numerusform>%Ln notitie geëxporteerd naar %1.</numerusform>
            <numerusform>%Ln notities geëxporteerd naar %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Synonyms: %1</source>
        <translation>Synoniemen: %1</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synoniem</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Hoofdnaam</translation>
    </message>
    <message>
        <source>Primary, needs context</source>
        <translation>Hoofdnaam, context nodig</translation>
    </message>
    <message>
        <source>Needs context</source>
        <translation>Context nodig</translation>
    </message>
    <message>
        <source>It concerns Python MedCAT’s own running, and changes no link.</source>
        <translation>Dit betreft de werking van Python MedCAT zelf en verandert geen koppelingen.</translation>
    </message>
    <message>
        <source>Used when names are prepared.</source>
        <translation>Gebruikt bij het voorbereiden van namen.</translation>
    </message>
    <message>
        <source>Which implementation of this step MedCAT runs.</source>
        <translation>Welke implementatie van deze stap MedCAT uitvoert.</translation>
    </message>
    <message>
        <source>The linker. MedCAT runs context and two-step; the others need Catscope.</source>
        <translation>De linker. MedCAT voert context en two-step uit; de andere vereisen Catscope.</translation>
    </message>
    <message>
        <source>The threshold of the linkers whose scores are probabilities, which need Catscope.</source>
        <translation>De drempel van de linkers waarvan de scores kansen zijn; die vereisen Catscope.</translation>
    </message>
    <message>
        <source>The order of MedCAT’s steps.</source>
        <translation>De volgorde van de stappen van MedCAT.</translation>
    </message>
    <message>
        <source>Further models that run on the links, such as negation.</source>
        <translation>Extra modellen die op de koppelingen werken, zoals voor ontkenning.</translation>
    </message>
    <message>
        <source>Names shorter than this are never detected.</source>
        <translation>Kortere namen worden nooit herkend.</translation>
    </message>
    <message>
        <source>How many skipped tokens, such as commas, may stand between two words of a name.</source>
        <translation>Hoeveel overgeslagen tokens, zoals komma’s, tussen twee woorden van een naam mogen staan.</translation>
    </message>
    <message>
        <source>A name that the model has in capitals must be in capitals in the text.</source>
        <translation>Een naam die in het model in hoofdletters staat, moet ook in de tekst in hoofdletters staan.</translation>
    </message>
    <message>
        <source>Names shorter than this are detected only as one word in capitals.</source>
        <translation>Kortere namen worden alleen herkend als één woord in hoofdletters.</translation>
    </message>
    <message>
        <source>Also finds a name with its first word moved to the end.</source>
        <translation>Vindt een naam ook als het eerste woord achteraan staat.</translation>
    </message>
    <message>
        <source>Settings for another kind of name detector.</source>
        <translation>Instellingen voor een ander soort naamherkenner.</translation>
    </message>
    <message>
        <source>The windows: how many tokens on each side of a mention make up its context.</source>
        <translation>De vensters: hoeveel tokens aan elke kant van een vermelding de context vormen.</translation>
    </message>
    <message>
        <source>How much each window counts towards a similarity.</source>
        <translation>Hoe zwaar elk venster meetelt in een gelijkenis.</translation>
    </message>
    <message>
        <source>Leaves the mention’s own words out of its context.</source>
        <translation>Laat de woorden van de vermelding zelf uit de context weg.</translation>
    </message>
    <message>
        <source>The least score of a link.</source>
        <translation>De minimale score van een koppeling.</translation>
    </message>
    <message>
        <source>If dynamic, the threshold is multiplied by each concept’s average confidence in training.</source>
        <translation>Bij dynamic wordt de drempel vermenigvuldigd met de gemiddelde zekerheid van elk concept in de training.</translation>
    </message>
    <message>
        <source>Training keeps each concept’s average confidence up to date.</source>
        <translation>De training houdt de gemiddelde zekerheid van elk concept bij.</translation>
    </message>
    <message>
        <source>Names shorter than this must fit the context, even with one candidate.</source>
        <translation>Kortere namen moeten bij de context passen, ook als er maar één kandidaat is.</translation>
    </message>
    <message>
        <source>An only candidate is scored by its context too, and not given 1.</source>
        <translation>Een enige kandidaat wordt ook op zijn context gescoord en krijgt niet zomaar 1.</translation>
    </message>
    <message>
        <source>A concept with fewer examples than this counts as untrained.</source>
        <translation>Een concept met minder voorbeelden telt als ongetraind.</translation>
    </message>
    <message>
        <source>A candidate whose primary name this is has its score raised by this share.</source>
        <translation>De score van een kandidaat waarvan dit de hoofdnaam is, stijgt met dit aandeel.</translation>
    </message>
    <message>
        <source>A candidate’s score is raised by this share for each tenfold of examples over the rarest candidate.</source>
        <translation>De score van een kandidaat stijgt met dit aandeel voor elk tienvoud aan voorbeelden ten opzichte van de zeldzaamste kandidaat.</translation>
    </message>
    <message>
        <source>Filters the candidates before one is chosen. Otherwise a filtered winner leaves no link.</source>
        <translation>Filtert de kandidaten voordat er een wordt gekozen. Anders levert een weggefilterde winnaar geen koppeling op.</translation>
    </message>
    <message>
        <source>If any are listed, only these concepts are linked.</source>
        <translation>Als hier concepten staan, worden alleen die gekoppeld.</translation>
    </message>
    <message>
        <source>These concepts are never linked.</source>
        <translation>Deze concepten worden nooit gekoppeld.</translation>
    </message>
    <message>
        <source>The type similarity at which the two-step linker weighs type and concept equally.</source>
        <translation>De typegelijkenis waarbij de tweestapslinker type en concept even zwaar weegt.</translation>
    </message>
    <message>
        <source>How fast the type’s weight rises around the midpoint.</source>
        <translation>Hoe snel het gewicht van het type rond het middelpunt stijgt.</translation>
    </message>
    <message>
        <source>Types learn this much slower than concepts in self-supervised training.</source>
        <translation>Typen leren zoveel langzamer dan concepten bij zelflerende training.</translation>
    </message>
    <message>
        <source>The learning rate: fixed, or falling with the number of examples.</source>
        <translation>De leersnelheid: vast, of dalend met het aantal voorbeelden.</translation>
    </message>
    <message>
        <source>How often a self-supervised example comes with a negative one of random words.</source>
        <translation>Hoe vaak een voorbeeld bij zelflerende training samengaat met een negatief voorbeeld van willekeurige woorden.</translation>
    </message>
    <message>
        <source>Leaves punctuation and numbers out of those random words.</source>
        <translation>Laat leestekens en getallen uit die willekeurige woorden weg.</translation>
    </message>
    <message>
        <source>Each example also counts against all concepts that share a name with its concept.</source>
        <translation>Elk voorbeeld telt ook tegen alle concepten die een naam met zijn concept delen.</translation>
    </message>
    <message>
        <source>Older MedCAT swapped a mention for a synonym in training. MedCAT 2.9 and Catscope do not.</source>
        <translation>Oudere MedCAT verving bij de training een vermelding door een synoniem. MedCAT 2.9 en Catscope doen dat niet.</translation>
    </message>
    <message>
        <source>Older MedCAT trained less on concepts with this many examples. MedCAT 2.9 and Catscope do not.</source>
        <translation>Oudere MedCAT trainde minder op concepten met zoveel voorbeelden. MedCAT 2.9 en Catscope doen dat niet.</translation>
    </message>
    <message>
        <source>Keeps links that overlap a longer one.</source>
        <translation>Behoudt koppelingen die een langere overlappen.</translation>
    </message>
    <message>
        <source>Joins the words of a name in the model.</source>
        <translation>Verbindt de woorden van een naam in het model.</translation>
    </message>
    <message>
        <source>Terminating a name takes it from all of its concepts.</source>
        <translation>Een naam uitsluiten haalt die bij al zijn concepten weg.</translation>
    </message>
    <message>
        <source>The code systems, such as ICD-10, whose codes are added to each link.</source>
        <translation>De codestelsels, zoals ICD-10, waarvan de codes aan elke koppeling worden toegevoegd.</translation>
    </message>
    <message>
        <source>The tokenizer.</source>
        <translation>De tokenizer.</translation>
    </message>
    <message>
        <source>The spaCy model, for the spaCy tokenizer.</source>
        <translation>Het spaCy-model, voor de spaCy-tokenizer.</translation>
    </message>
    <message>
        <source>The parts of the spaCy model that are not run.</source>
        <translation>De delen van het spaCy-model die niet worden uitgevoerd.</translation>
    </message>
    <message>
        <source>Runs spaCy’s tokenizer alone, without tags and lemmas.</source>
        <translation>Voert alleen de tokenizer van spaCy uit, zonder tags en lemma’s.</translation>
    </message>
    <message>
        <source>The spaCy tokenizer and the spelling check treat accented letters as letters.</source>
        <translation>De spaCy-tokenizer en de spellingcontrole behandelen letters met accenten als letters.</translation>
    </message>
    <message>
        <source>Corrects a word that is one edit from a word of a name. No effect under the regex tokenizer.</source>
        <translation>Corrigeert een woord dat één bewerking afwijkt van een woord uit een naam. Geen effect bij de regex-tokenizer.</translation>
    </message>
    <message>
        <source>The spelling check tries two edits.</source>
        <translation>De spellingcontrole probeert twee bewerkingen.</translation>
    </message>
    <message>
        <source>Shorter words are not spell-checked.</source>
        <translation>Kortere woorden worden niet op spelling gecontroleerd.</translation>
    </message>
    <message>
        <source>Words that may stand inside a name, and are no part of a context.</source>
        <translation>Woorden die binnen een naam mogen staan en geen deel van een context zijn.</translation>
    </message>
    <message>
        <source>Punctuation that counts as a word.</source>
        <translation>Leestekens die als woord tellen.</translation>
    </message>
    <message>
        <source>Stop words may stand inside a name. The regex tokenizer knows none.</source>
        <translation>Stopwoorden mogen binnen een naam staan. De regex-tokenizer kent er geen.</translation>
    </message>
    <message>
        <source>Stop words, in place of spaCy’s.</source>
        <translation>Stopwoorden, in plaats van die van spaCy.</translation>
    </message>
    <message>
        <source>Words with these tags are not reduced to their lemma.</source>
        <translation>Woorden met deze tags worden niet tot hun lemma herleid.</translation>
    </message>
    <message>
        <source>Shorter words are not reduced to their lemma.</source>
        <translation>Kortere woorden worden niet tot hun lemma herleid.</translation>
    </message>
    <message>
        <source>The longest note that Python MedCAT gives to spaCy. Catscope has its own, higher limit.</source>
        <translation>De langste notitie die Python MedCAT aan spaCy geeft. Catscope heeft een eigen, hogere limiet.</translation>
    </message>
    <message>
        <source>Each is stored in lower case, as lemmas, or both.</source>
        <translation>Elke naam wordt opgeslagen in kleine letters, als lemma’s, of beide.</translation>
    </message>
    <message>
        <source>It separates several values in one cell.</source>
        <translation>Dit scheidt meerdere waarden in één cel.</translation>
    </message>
    <message>
        <source>A primary name at least this long is also stored without its part in brackets.</source>
        <translation>Een hoofdnaam van minstens deze lengte wordt ook opgeslagen zonder het deel tussen haakjes.</translation>
    </message>
    <message>
        <source>A name needs this many letters.</source>
        <translation>Een naam moet zoveel letters hebben.</translation>
    </message>
    <message>
        <source>How many tokens before each link the output quotes.</source>
        <translation>Hoeveel tokens vóór elke koppeling de uitvoer citeert.</translation>
    </message>
    <message>
        <source>How many tokens after each link the output quotes.</source>
        <translation>Hoeveel tokens na elke koppeling de uitvoer citeert.</translation>
    </message>
    <message>
        <source>Those quoted tokens are in lower case.</source>
        <translation>Die geciteerde tokens staan in kleine letters.</translation>
    </message>
    <message>
        <source>Python MedCAT adds the note to its output. Catscope never does.</source>
        <translation>Python MedCAT voegt de notitie aan zijn uitvoer toe. Catscope doet dat nooit.</translation>
    </message>
    <message>
        <source>Same link</source>
        <translation>Zelfde koppeling</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Hersteld</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Bedorven</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <translation>Nog steeds fout</translation>
    </message>
    <message>
        <source>With its 95% confidence interval, from a bootstrap by document</source>
        <translation>Met 95%-betrouwbaarheidsinterval, uit een bootstrap per document</translation>
    </message>
    <message>
        <source>%1, n = %L2</source>
        <translation>%1, n = %L2</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>The annotations that recall is computed on</source>
        <translation>De annotaties waarop de recall wordt berekend</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Koppelingen</translation>
    </message>
    <message>
        <source>The links that precision is computed on</source>
        <translation>De koppelingen waarop de precisie wordt berekend</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisie</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>De eerste rijen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Bladeren…</translation>
    </message>
    <message>
        <source>MedCAT model packs (*.zip *.dat)</source>
        <translation>MedCAT-modelpakketten (*.zip *.dat)</translation>
    </message>
    <message>
        <source>Notes and annotations (*.txt *.docx *.csv *.tsv *.xlsx *.jsonl *.json *.xml *.pubtator *.ann *.gz *.bz2 *.xz *.zst);;All files (*)</source>
        <translation>Notities en annotaties (*.txt *.docx *.csv *.tsv *.xlsx *.jsonl *.json *.xml *.pubtator *.ann *.gz *.bz2 *.xz *.zst);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.txt *.gz);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.xlsx *.txt *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Systeemthema</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Licht thema</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Donker thema</translation>
    </message>
    <message>
        <source>This takes effect when Catscope next starts. A project opens again where you were.</source>
        <translation>Dit gaat in bij de volgende start van Catscope. Een project opent weer waar u was.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Nu herstarten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>&amp;Tekstgrootte</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>T&amp;aal</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>ongetraind</translation>
    </message>
    <message>
        <source>Type’s windows, before its frequency boost</source>
        <translation>Vensters van het type, vóór de frequentiebonus</translation>
    </message>
    <message>
        <source>Type similarity (t): %1</source>
        <translation>Typegelijkenis (t): %1</translation>
    </message>
    <message>
        <source>Weight of the type (a)</source>
        <translation>Gewicht van het type (a)</translation>
    </message>
    <message>
        <source>Mix: (1 − a)·c + a·t</source>
        <translation>Mix: (1 − a)·c + a·t</translation>
    </message>
    <message>
        <source>Added to the log odds: %L1</source>
        <translation>Opgeteld bij de log-odds: %L1</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Probability of no mention at all</source>
        <translation>Kans dat het geen vermelding is</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidaat</translation>
    </message>
    <message>
        <source>How well the context fits the concept</source>
        <translation>Hoe goed de context bij het concept past</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>How well the context fits the concept’s type, after the type’s frequency boost</source>
        <translation>Hoe goed de context bij het type van het concept past, na de frequentiebonus van het type</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The type’s share of the mix</source>
        <translation>Het aandeel van het type in de mix</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>After mixing, boosts and the cap</source>
        <translation>Na mix, bonussen en plafond</translation>
    </message>
    <message>
        <source>only one</source>
        <translation>de enige</translation>
    </message>
    <message>
        <source>filtered</source>
        <translation>gefilterd</translation>
    </message>
    <message>
        <source>none</source>
        <translation>geen</translation>
    </message>
    <message>
        <source>Only candidate, context not consulted</source>
        <translation>Enige kandidaat, context niet bekeken</translation>
    </message>
    <message>
        <source>counts as 1</source>
        <translation>telt als 1</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Eindscore</translation>
    </message>
    <message>
        <source>Filtered out before scoring</source>
        <translation>Weggefilterd vóór het scoren</translation>
    </message>
    <message numerus="yes">
        <source>Concept similarity (c), from %Ln example(s)</source>
        <translation>
            <numerusform>Conceptgelijkenis (c), uit %Ln voorbeeld</numerusform>
            <numerusform>Conceptgelijkenis (c), uit %Ln voorbeelden</numerusform>
        </translation>
    </message>
    <message>
        <source>Primary name boost</source>
        <translation>Hoofdnaambonus</translation>
    </message>
    <message>
        <source>Frequency boost</source>
        <translation>Frequentiebonus</translation>
    </message>
    <message>
        <source>Cap at 0.99</source>
        <translation>Plafond van 0,99</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>niet bereikt</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>Drempel van %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>gehaald</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>niet gehaald</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Venster</translation>
    </message>
    <message>
        <source>Type, raw</source>
        <translation>Type, ruw</translation>
    </message>
    <message>
        <source>Before the type’s frequency boost</source>
        <translation>Vóór de frequentiebonus van het type</translation>
    </message>
    <message>
        <source>no words</source>
        <translation>geen woorden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) a side</source>
        <translation>
            <numerusform>%Ln token per kant</numerusform>
            <numerusform>%Ln tokens per kant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 false positives and %L2 false negatives</source>
        <translation>%L1 fout-positieven en %L2 fout-negatieven</translation>
    </message>
    <message>
        <source>False positives plus false negatives, so a link to the wrong concept counts twice. For a suspect, the number of links.</source>
        <translation>Fout-positieven plus fout-negatieven, dus een koppeling aan het verkeerde concept telt dubbel. Bij een verdenking het aantal koppelingen.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referentie</translation>
    </message>
    <message numerus="yes">
        <source>No link changes in %Ln document(s).</source>
        <translation>
            <numerusform>In %Ln document verandert geen koppeling.</numerusform>
            <numerusform>In %Ln documenten verandert geen koppeling.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.</source>
        <translation>
            <numerusform>%Ln koppeling verandert: %L1 hersteld, %L2 verslechterd, %L3 in beide gevallen fout, %L4 onbeoordeeld.</numerusform>
            <numerusform>%Ln koppelingen veranderen: %L1 hersteld, %L2 verslechterd, %L3 in beide gevallen fout, %L4 onbeoordeeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>F1 becomes %1.</source>
        <translation>F1 wordt %1.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Model wijzigen</translation>
    </message>
    <message>
        <source>The model has changed since the preview, so the fix was not applied.</source>
        <translation>Het model is sinds het voorbeeld gewijzigd, dus de correctie is niet toegepast.</translation>
    </message>
    <message>
        <source>B regresses from A</source>
        <translation>B gaat achteruit ten opzichte van A</translation>
    </message>
    <message>
        <source>To get scores, review notes that neither model was trained on</source>
        <translation>Beoordeel voor scores notities waarop geen van beide modellen is getraind</translation>
    </message>
    <message>
        <source>B is better than A</source>
        <translation>B is beter dan A</translation>
    </message>
    <message>
        <source>Neither is clearly better</source>
        <translation>Geen van beide is duidelijk beter</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Rapport exporteren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 is opgeslagen.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>geen koppeling</translation>
    </message>
    <message numerus="yes">
        <source>%1: F1 %2 and %L3 errors in %Ln document(s).</source>
        <translation>
            <numerusform>%1: F1 %2 en %L3 fouten in %Ln document.</numerusform>
            <numerusform>%1: F1 %2 en %L3 fouten in %Ln documenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Uw beslissingen</translation>
    </message>
    <message>
        <source>There is no gold. Review some documents, or open a gold file.</source>
        <translation>Er is geen referentie. Beoordeel enkele documenten, of open een referentiebestand.</translation>
    </message>
    <message numerus="yes">
        <source>Suspects are from %Ln unlabelled document(s).</source>
        <translation>
            <numerusform>De verdachte gevallen komen uit %Ln ongelabeld document.</numerusform>
            <numerusform>De verdachte gevallen komen uit %Ln ongelabelde documenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimized, but not checked on held-out notes</source>
        <translation>Geoptimaliseerd, maar niet gecontroleerd op apart gehouden notities</translation>
    </message>
    <message>
        <source>The optimized model is better</source>
        <translation>Het geoptimaliseerde model is beter</translation>
    </message>
    <message>
        <source>The optimized model is worse</source>
        <translation>Het geoptimaliseerde model is slechter</translation>
    </message>
    <message>
        <source>The optimized model is not clearly better</source>
        <translation>Het geoptimaliseerde model is niet duidelijk beter</translation>
    </message>
    <message>
        <source>A link is right with</source>
        <translation>Een koppeling is juist bij</translation>
    </message>
    <message>
        <source>Better than the pack as it was opened, whose F1 is %1.</source>
        <translation>Beter dan het pakket bij het openen, met een F1 van %1.</translation>
    </message>
    <message>
        <source>Worse than the pack as it was opened, whose F1 is %1.</source>
        <translation>Slechter dan het pakket bij het openen, met een F1 van %1.</translation>
    </message>
    <message>
        <source>No clear difference from the pack as it was opened, whose F1 is %1.</source>
        <translation>Geen duidelijk verschil met het pakket bij het openen, met een F1 van %1.</translation>
    </message>
    <message>
        <source>Medication models (*.safetensors);;All files (*)</source>
        <translation>Medicatiemodellen (*.safetensors);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Any concept</source>
        <translation>Elk concept</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Oorzaak</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relatie</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Beslissing</translation>
    </message>
    <message>
        <source>To get scores, review some links in notes that neither was trained on.</source>
        <translation>Beoordeel voor scores enkele koppelingen in notities waarop geen van beide is getraind.</translation>
    </message>
    <message>
        <source>B is better.</source>
        <translation>B is beter.</translation>
    </message>
    <message>
        <source>A is better.</source>
        <translation>A is beter.</translation>
    </message>
    <message>
        <source>Neither is clearly better.</source>
        <translation>Geen van beide is duidelijk beter.</translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s).</source>
        <translation>
            <numerusform>Gescoord op de beslissingen in %Ln notitie.</numerusform>
            <numerusform>Gescoord op de beslissingen in %Ln notities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln note(s) that A or B was trained on.</source>
        <translation>
            <numerusform>%Ln trainingsnotitie van A of B uitgesloten.</numerusform>
            <numerusform>%Ln trainingsnotities van A of B uitgesloten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few notes have decisions to score the settings on notes that they were not fitted to.</source>
        <translation>Te weinig notities hebben beslissingen om de instellingen te scoren op notities waarop ze niet zijn afgesteld.</translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s) that the settings were not fitted to. With types against without: %1 The best against the present settings: %2</source>
        <translation>
            <numerusform>Gescoord op %Ln notitie waarop de instellingen niet zijn afgesteld. Met typen tegen zonder: %1 De beste tegen de huidige instellingen: %2</numerusform>
            <numerusform>Gescoord op %Ln notities waarop de instellingen niet zijn afgesteld. Met typen tegen zonder: %1 De beste tegen de huidige instellingen: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>F1 before</source>
        <translation>F1 ervoor</translation>
    </message>
    <message numerus="yes">
        <source>The present model on %Ln note(s)</source>
        <translation>
            <numerusform>Het huidige model op %Ln notitie</numerusform>
            <numerusform>Het huidige model op %Ln notities</numerusform>
        </translation>
    </message>
    <message>
        <source>There was nothing new to learn</source>
        <translation>Er viel niets nieuws te leren</translation>
    </message>
    <message>
        <source>Trained, but too few unseen notes have decisions to check the effect</source>
        <translation>Getraind, maar te weinig ongeziene notities hebben beslissingen om het effect te controleren</translation>
    </message>
    <message>
        <source>Better on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Beter op ongeziene notities: %L1 hersteld, %L2 bedorven</translation>
    </message>
    <message>
        <source>Worse on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Slechter op ongeziene notities: %L1 hersteld, %L2 bedorven</translation>
    </message>
    <message>
        <source>No clear difference on unseen notes: %L1 fixed, %L2 broken</source>
        <translation>Geen duidelijk verschil op ongeziene notities: %L1 hersteld, %L2 verslechterd</translation>
    </message>
    <message>
        <source>Better on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Beter op ongeziene beslissingen: %L1 hersteld, %L2 verslechterd</translation>
    </message>
    <message>
        <source>Worse on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Slechter op ongeziene beslissingen: %L1 hersteld, %L2 verslechterd</translation>
    </message>
    <message>
        <source>No clear difference on unseen decisions: %L1 fixed, %L2 broken</source>
        <translation>Geen duidelijk verschil op ongeziene beslissingen: %L1 hersteld, %L2 verslechterd</translation>
    </message>
    <message numerus="yes">
        <source>Scored on %Ln note(s), each left out of the training that scored it; the new version is trained on all.</source>
        <translation>
            <numerusform>Gescoord op %Ln notitie, weggelaten uit de training die erop is gescoord; de nieuwe versie is op alles getraind.</numerusform>
            <numerusform>Gescoord op %Ln notities, elk weggelaten uit de training die erop is gescoord; de nieuwe versie is op alle getraind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored on the decisions in %Ln note(s), which this training does not see.</source>
        <translation>
            <numerusform>Gescoord op de beslissingen in %Ln notitie, die deze training niet ziet.</numerusform>
            <numerusform>Gescoord op de beslissingen in %Ln notities, die deze training niet ziet.</numerusform>
        </translation>
    </message>
    <message>
        <source>These scores are for the links; Meta-annotations has those for their values.</source>
        <translation>Deze scores gelden voor de koppelingen; die voor hun waarden staan onder Meta-annotaties.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) learned from marked spans: %1</source>
        <translation>
            <numerusform>%Ln naam geleerd uit gemarkeerde fragmenten: %1</numerusform>
            <numerusform>%Ln namen geleerd uit gemarkeerde fragmenten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>If these concepts are new, tick “Allow mostly new concepts” under Options.</source>
        <translation>Vink onder Opties ‘Overwegend nieuwe concepten toestaan’ aan als deze concepten nieuw zijn.</translation>
    </message>
    <message>
        <source>Review more notes, or tick “Evaluate on training notes too” under Options.</source>
        <translation>Beoordeel meer notities, of vink onder Opties ‘Ook op trainingsnotities evalueren’ aan.</translation>
    </message>
    <message>
        <source>Review more notes, or use an earlier version.</source>
        <translation>Beoordeel meer notities, of gebruik een eerdere versie.</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>not derived</source>
        <translation>niet afgeleid</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>actueel</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>verouderd</translation>
    </message>
    <message>
        <source>Its concepts or their training have changed since it was derived.</source>
        <translation>De concepten of hun training zijn gewijzigd sinds het is afgeleid.</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>getraind</translation>
    </message>
    <message>
        <source>It was trained directly. Deriving would replace it, if any of its concepts is trained.</source>
        <translation>Het is rechtstreeks getraind. Afleiden zou het vervangen, als een van de concepten getraind is.</translation>
    </message>
<message>
        <source>the record is over the limit of %1 MiB</source>
        <translation>het record overschrijdt de limiet van %1 MiB</translation>
    </message>
    <message>
        <source>more than %L1 links lie above the codes, which is the limit</source>
        <translation>boven de codes liggen meer dan de limiet van %L1 koppelingen</translation>
    </message>
    <message>
        <source>a code has more than %1 ancestors, which is the limit</source>
        <translation>een code heeft meer dan de limiet van %1 voorouders</translation>
    </message>
    <message>
        <source>The width must be a multiple of %1, up to %L2.</source>
        <translation>De breedte moet een veelvoud van %1 zijn, tot hoogstens %L2.</translation>
    </message>
    <message>
        <source>There are too many pairs of a diagnosis and a drug code. Leave out the rare codes, or map the drugs.</source>
        <translation>Er zijn te veel paren van een diagnose- en een geneesmiddelcode. Laat de zeldzame codes weg of zet de geneesmiddelcodes om.</translation>
    </message>
    <message>
        <source>is for the language “%1”; Catscope has spaCy’s rules for English only</source>
        <translation>is voor de taal “%1”; Catscope heeft de regels van spaCy alleen voor het Engels</translation>
    </message>
    <message>
        <source>runs the component “%1”, which Catscope cannot run there</source>
        <translation>gebruikt de component “%1”, die Catscope op die plek niet kan uitvoeren</translation>
    </message>
    <message>
        <source>“%1” is listed twice</source>
        <translation>“%1” staat er twee keer in</translation>
    </message>
    <message>
        <source>a text is not valid UTF-8</source>
        <translation>een tekst is geen geldige UTF-8</translation>
    </message>
    <message>
        <source>is not a pickle of protocol 2 to 5</source>
        <translation>is geen pickle van protocol 2 tot en met 5</translation>
    </message>
    <message>
        <source>far more values than a model of this size has</source>
        <translation>veel meer waarden dan een model van deze grootte heeft</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>de gegevens houden te vroeg op</translation>
    </message>
    <message>
        <source>holds weights that are missing, or are not 32-bit numbers</source>
        <translation>bevat gewichten die ontbreken of geen 32-bits getallen zijn</translation>
    </message>
    <message>
        <source>would give the model more than the limit of %L1 types</source>
        <translation>zou het model de limiet van %L1 typen laten overschrijden</translation>
    </message>
    <message>
        <source>the word’s count is not a whole number</source>
        <translation>het aantal bij het woord is geen geheel getal</translation>
    </message>
    </context>
<context>
    <name>catscope</name>
    <message>
        <source>The filter limits suggestions, search and training alike. With both parts empty, all concepts pass.</source>
        <translation>Het filter beperkt zowel voorstellen als zoeken en training. Zijn beide delen leeg, dan tellen alle concepten.</translation>
    </message>
    <message>
        <source>&amp;Blind review: show no suggestions</source>
        <translation>&amp;Blind beoordelen: geen voorstellen tonen</translation>
    </message>
    <message>
        <source>&amp;Learn from each note as it is finished</source>
        <translation>&amp;Leren van elke notitie zodra die klaar is</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projectinstellingen</translation>
    </message>
    <message>
        <source>Each note makes a model version, unchecked. You can return to any earlier one under Train.</source>
        <translation>Elke notitie levert een ongecontroleerde modelversie op. Onder Trainen kunt u terug naar elke eerdere versie.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Naam</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Uw naam</translation>
    </message>
    <message>
        <source>&amp;Meta-annotations</source>
        <translation>&amp;Meta-annotaties</translation>
    </message>
    <message>
        <source>&amp;Relations</source>
        <translation>&amp;Relaties</translation>
    </message>
    <message>
        <source>A&amp;ssertion rules</source>
        <translation>Assertiere&amp;gels</translation>
    </message>
    <message>
        <source>Only these &amp;concepts</source>
        <translation>Alleen deze &amp;concepten</translation>
    </message>
    <message>
        <source>And these &amp;types</source>
        <translation>En deze &amp;typen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Toepassen</translation>
    </message>
</context>
<context>
    <name>catscope::AdjudicationPanel</name>
    <message>
        <source>Disagreements</source>
        <translation>Verschillen</translation>
    </message>
    <message>
        <source>Patient or note</source>
        <translation>Patiënt of notitie</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Vraag</translation>
    </message>
    <message>
        <source>Next mention</source>
        <translation>Volgende vermelding</translation>
    </message>
    <message>
        <source>No disagreement is left</source>
        <translation>Er is geen verschil meer</translation>
    </message>
    <message>
        <source>When annotators answer the same question differently, you decide it here.</source>
        <translation>Als annotatoren dezelfde vraag verschillend beantwoorden, beslist u hier.</translation>
    </message>
    <message>
        <source>Or answer yourself:</source>
        <translation>Of antwoord zelf:</translation>
    </message>
    <message>
        <source>Open in Annotate</source>
        <translation>Openen in Annoteren</translation>
    </message>
    <message>
        <source>Does patient %1 have “%2”?</source>
        <translation>Heeft patiënt %1 ‘%2’?</translation>
    </message>
    <message>
        <source>What does “%1” mean here?</source>
        <translation>Wat betekent “%1” hier?</translation>
    </message>
    <message>
        <source>Adopt (%1)</source>
        <translation>Overnemen (%1)</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Overnemen</translation>
    </message>
    <message>
        <source>Adopt the answer of %1: %2</source>
        <translation>Het antwoord van %1 overnemen: %2</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Niet beoordeeld</translation>
    </message>
    <message>
        <source>No mention with these boundaries</source>
        <translation>Geen vermelding met deze grenzen</translation>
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
        <translation>Krippendorffs alfa</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Cohens kappa</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Overeenstemming</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Taak</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotatoren</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Items</translation>
    </message>
    <message>
        <source>Only items that the compared annotators have reviewed.</source>
        <translation>Alleen items die de vergeleken annotatoren hebben beoordeeld.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maat</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>1 is perfect agreement, and 0 is what chance would give.</source>
        <translation>1 is volledige overeenstemming, en 0 is wat toeval zou geven.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-interval</translation>
    </message>
    <message>
        <source>Bootstrap; needs at least 10 notes or patients.</source>
        <translation>Bootstrap; vereist minstens 10 notities of patiënten.</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Waargenomen</translation>
    </message>
    <message>
        <source>The fraction of items with equal answers.</source>
        <translation>Het aandeel items met gelijke antwoorden.</translation>
    </message>
    <message>
        <source>Span F1 (95% interval)</source>
        <translation>Fragment-F1 (95%-interval)</translation>
    </message>
    <message>
        <source>&amp;Adjudicate</source>
        <translation>&amp;Eindoordeel geven</translation>
    </message>
    <message>
        <source>No two annotators have reviewed the same item yet. Merge work files, or import another person’s project or export of the same notes.</source>
        <translation>Nog geen twee annotatoren hebben hetzelfde beoordeeld. Voeg werkbestanden samen, of importeer het project of de export van iemand anders over dezelfde notities.</translation>
    </message>
    <message>
        <source>&amp;Import an annotator…</source>
        <translation>Annotator &amp;importeren…</translation>
    </message>
    <message>
        <source>1 is perfect agreement, and 0 is what chance would give. A value is undefined if all answers are the same. A low one calls for clearer guidelines.</source>
        <translation>1 is volledige overeenstemming, 0 is wat toeval zou geven. Een waarde is ongedefinieerd als alle antwoorden gelijk zijn. Een lage vraagt om duidelijkere richtlijnen.</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patiënt: %1</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Fragmenten</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Oordelen</translation>
    </message>
    <message>
        <source>Annotators: %L1. Disagreements left: %L2. Adjudication does not change these figures.</source>
        <translation>Annotatoren: %L1. Resterende verschillen: %L2. Het eindoordeel verandert deze cijfers niet.</translation>
    </message>
    <message>
        <source>Import another person’s annotations</source>
        <translation>Annotaties van een ander importeren</translation>
    </message>
    <message>
        <source>Projects and annotations (*.catscope *.json *.txt *.pubtator *.ann *.gz);;All files (*)</source>
        <translation>Projecten en annotaties (*.catscope *.json *.txt *.pubtator *.ann *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Importing annotations</source>
        <translation>Annotaties importeren</translation>
    </message>
    <message>
        <source>Some of the file was left out.</source>
        <translation>Een deel van het bestand is weggelaten.</translation>
    </message>
</context>
<context>
    <name>catscope::AnnotateWorkspace</name>
    <message>
        <source>Try other settings</source>
        <translation>Andere instellingen proberen</translation>
    </message>
    <message>
        <source>The &amp;Queue</source>
        <translation>De &amp;wachtrij</translation>
    </message>
    <message>
        <source>Hide or Show the &amp;List of Notes</source>
        <translation>&amp;Lijst met notities tonen of verbergen</translation>
    </message>
    <message>
        <source>Show All Mentions of the &amp;Phrase</source>
        <translation>Alle vermeldingen van de &amp;frase tonen</translation>
    </message>
    <message>
        <source>Show the &amp;Concept</source>
        <translation>Het &amp;concept tonen</translation>
    </message>
    <message>
        <source>Cop&amp;y the Words</source>
        <translation>De &amp;woorden kopiëren</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patiënt %1</translation>
    </message>
    <message>
        <source>List This &amp;Patient’s Notes</source>
        <translation>Notities van deze &amp;patiënt tonen</translation>
    </message>
    <message>
        <source>Cop&amp;y the Name</source>
        <translation>De &amp;naam kopiëren</translation>
    </message>
    <message>
        <source>Now add some notes</source>
        <translation>Voeg nu notities toe</translation>
    </message>
    <message>
        <source>Text files, folders, CSV, XLSX, JSON Lines and annotation files all work. You can also drop them here.</source>
        <translation>Tekstbestanden, mappen, CSV, XLSX, JSON Lines en annotatiebestanden werken allemaal. U kunt ze ook hierheen slepen.</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Open een MedCAT-modelpakket</translation>
    </message>
    <message>
        <source>Then add notes to see what it links, and why. You can also drop a pack, notes or a project here.</source>
        <translation>Voeg daarna notities toe om te zien wat het koppelt, en waarom. U kunt ook een pakket, notities of een project hierheen slepen.</translation>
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
        <translation>Geef elke beoordelaar een bestand met zijn deel van de steekproef, voeg samen wat terugkomt, en beslecht de verschillen.</translation>
    </message>
    <message>
        <source>Work files</source>
        <translation>Werkbestanden</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Overeenstemming</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>%L1 van %L2 beoordeeld</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to adjudicate</source>
        <translation>
            <numerusform>%Ln te beslechten</numerusform>
            <numerusform>%Ln te beslechten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The annotators differ on %Ln question(s). Look at the agreement, then adjudicate.</source>
        <translation>
            <numerusform>De annotatoren verschillen bij %Ln vraag. Bekijk de overeenstemming en geef dan een eindoordeel.</numerusform>
            <numerusform>De annotatoren verschillen bij %Ln vragen. Bekijk de overeenstemming en geef dan een eindoordeel.</numerusform>
        </translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>Na stap %1</translation>
    </message>
    <message>
        <source>Work files need the sample of step 3. Under Agreement you can compare any annotations now.</source>
        <translation>Werkbestanden vereisen de steekproef van stap 3. Onder Overeenstemming kunt u nu al annotaties vergelijken.</translation>
    </message>
    <message>
        <source>Every patient is reviewed, and no disagreement is left.</source>
        <translation>Alle patiënten zijn beoordeeld, en er is geen verschil meer.</translation>
    </message>
    <message>
        <source>Enter the reviewers’ names and write their files. If you work alone, choose Review here.</source>
        <translation>Voer de namen van de beoordelaars in en schrijf hun bestanden. Werkt u alleen, kies dan Hier beoordelen.</translation>
    </message>
    <message>
        <source>Merge each work file when it comes back. You can merge it again whenever it has changed.</source>
        <translation>Voeg elk werkbestand samen wanneer het terugkomt. Na elke wijziging kunt u dat opnieuw doen.</translation>
    </message>
    <message>
        <source>Adjudication (%L1)</source>
        <translation>Eindoordeel (%L1)</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Eindoordeel</translation>
    </message>
</context>
<context>
    <name>catscope::AssignTypeDialog</name>
    <message>
        <source>How</source>
        <translation>Hoe</translation>
    </message>
    <message>
        <source>In place of their present types</source>
        <translation>In plaats van hun huidige typen</translation>
    </message>
    <message>
        <source>Beside their present types</source>
        <translation>Naast hun huidige typen</translation>
    </message>
    <message>
        <source>Take this type away from them</source>
        <translation>Dit type bij hen weghalen</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Present types</source>
        <translation>Huidige typen</translation>
    </message>
    <message>
        <source>Assign a type</source>
        <translation>Type toekennen</translation>
    </message>
    <message>
        <source>&amp;Give them</source>
        <translation>&amp;Geef ze</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>&amp;Hoe</translation>
    </message>
    <message>
        <source>No concept matches the rule.</source>
        <translation>Geen concept voldoet aan de regel.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Toekennen</translation>
    </message>
    <message>
        <source>Such as *itis; * stands for any text</source>
        <translation>Zoals *itis; * staat voor elke tekst</translation>
    </message>
    <message>
        <source>Such as D00*</source>
        <translation>Zoals D00*</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Take all &amp;other concepts instead</source>
        <translation>Juist alle &amp;andere concepten nemen</translation>
    </message>
    <message>
        <source>A &amp;name matches</source>
        <translation>Een &amp;naam past bij</translation>
    </message>
    <message>
        <source>The &amp;id matches</source>
        <translation>De &amp;id past bij</translation>
    </message>
    <message>
        <source>The &amp;present type is</source>
        <translation>Het huidige &amp;type is</translation>
    </message>
    <message>
        <source>A concept’s id or preferred name; it counts too</source>
        <translation>Id of voorkeursnaam van een concept; dat telt zelf ook mee</translation>
    </message>
    <message>
        <source>&amp;Descendants of</source>
        <translation>A&amp;fstammelingen van</translation>
    </message>
    <message>
        <source>Finding concepts</source>
        <translation>Concepten zoeken</translation>
    </message>
    <message>
        <source>A type has this id already</source>
        <translation>Dit id is al in gebruik</translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept wijzigen</numerusform>
            <numerusform>%Ln concepten wijzigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Assigning types</source>
        <translation>Typen toekennen</translation>
    </message>
    <message>
        <source>A new type</source>
        <translation>Een nieuw type</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
</context>
<context>
    <name>catscope::CausesPanel</name>
    <message>
        <source>Causes of error</source>
        <translation>Foutoorzaken</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Oorzaak</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Aandeel</translation>
    </message>
    <message>
        <source>Phrases of the cause</source>
        <translation>Frasen van de oorzaak</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Gold concept</source>
        <translation>Referentieconcept</translation>
    </message>
    <message>
        <source>Linked concept</source>
        <translation>Gekoppeld concept</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Fixes for the phrase</source>
        <translation>Correcties voor de frase</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Correctie</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Hersteld</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Bedorven</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Onbeoordeeld</translation>
    </message>
    <message>
        <source>Links that change where there is no gold</source>
        <translation>Koppelingen die veranderen waar geen referentie is</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The change in F1</source>
        <translation>De verandering in F1</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Correctie toepassen</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>What the fix changes</source>
        <translation>Wat de correctie verandert</translation>
    </message>
    <message>
        <source>No change to a name or setting fixes this phrase.</source>
        <translation>Geen wijziging van een naam of instelling herstelt deze frase.</translation>
    </message>
    <message>
        <source>Previewing fixes</source>
        <translation>Voorbeeld van correcties</translation>
    </message>
    <message>
        <source>The fix changes no link.</source>
        <translation>De correctie verandert geen koppeling.</translation>
    </message>
    <message>
        <source>Select a fix whose preview is ready.</source>
        <translation>Kies een correctie waarvan het voorbeeld klaar is.</translation>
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
        <translation>Naam</translation>
    </message>
    <message>
        <source>Nearest codes</source>
        <translation>Naburige codes</translation>
    </message>
    <message>
        <source>Nearest code</source>
        <translation>Naburige code</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>The cosine of their learned vectors, less the mean of all.</source>
        <translation>De cosinus van hun geleerde vectoren, na aftrek van het gemiddelde van alle.</translation>
    </message>
    <message>
        <source>No code matches.</source>
        <translation>Geen code gevonden.</translation>
    </message>
    <message>
        <source>Train or open a model to see which codes it finds alike.</source>
        <translation>Train of open een model om te zien welke codes het op elkaar vindt lijken.</translation>
    </message>
    <message>
        <source>Search codes and names</source>
        <translation>Codes en namen zoeken</translation>
    </message>
    <message>
        <source>Kind of code</source>
        <translation>Soort code</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Drugs</source>
        <translation>Geneesmiddelen</translation>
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
        <translation>Waar ze verschillen</translation>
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
        <translation>Versie van %1</translation>
    </message>
    <message>
        <source>Linker of %1</source>
        <translation>Linker van %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Compare two linkers or versions</source>
        <translation>Twee linkers of versies vergelijken</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergelijken</translation>
    </message>
    <message numerus="yes">
        <source>They differ on %Ln mention(s).</source>
        <translation>
            <numerusform>Ze verschillen bij %Ln vermelding.</numerusform>
            <numerusform>Ze verschillen bij %Ln vermeldingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bij blind beoordelen zijn de koppelingen van het model verborgen.</translation>
    </message>
    <message>
        <source>They link every note in the same way.</source>
        <translation>Ze koppelen elke notitie op dezelfde manier.</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Kies A en B, en dan Vergelijken.</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>geen koppeling</translation>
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
        <translation>Naam</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>Betekenissen</translation>
    </message>
    <message>
        <source>How many concepts have this name</source>
        <translation>Hoeveel concepten deze naam hebben</translation>
    </message>
    <message>
        <source>Status of the name</source>
        <translation>Status van de naam</translation>
    </message>
    <message>
        <source>Concepts with the same names</source>
        <translation>Concepten met dezelfde namen</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Shared name</source>
        <translation>Gedeelde naam</translation>
    </message>
    <message>
        <source>Nearest concepts</source>
        <translation>Naburige concepten</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>Nearest words</source>
        <translation>Naburige woorden</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Ervoor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Erna</translation>
    </message>
    <message>
        <source>About the concept</source>
        <translation>Over het concept</translation>
    </message>
    <message>
        <source>No other concept has any of its names.</source>
        <translation>Geen ander concept heeft een van deze namen.</translation>
    </message>
    <message>
        <source>Same names</source>
        <translation>Zelfde namen</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Buren</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Hernoemen…</translation>
    </message>
    <message>
        <source>Changed the status of a name of %1</source>
        <translation>Status van een naam van %1 gewijzigd</translation>
    </message>
    <message>
        <source>Remove name</source>
        <translation>Naam wissen</translation>
    </message>
    <message>
        <source>Removed a name from %1</source>
        <translation>Een naam van %1 verwijderd</translation>
    </message>
    <message>
        <source>Add name…</source>
        <translation>Naam erbij…</translation>
    </message>
    <message>
        <source>Select a concept</source>
        <translation>Selecteer een concept</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>ongetraind</translation>
    </message>
    <message numerus="yes">
        <source>trained on %Ln example(s)</source>
        <translation>
            <numerusform>getraind op %Ln voorbeeld</numerusform>
            <numerusform>getraind op %Ln voorbeelden</numerusform>
        </translation>
    </message>
    <message>
        <source>unlinked</source>
        <translation>ontkoppeld</translation>
    </message>
    <message>
        <source>Searching notes</source>
        <translation>Notities doorzoeken</translation>
    </message>
    <message>
        <source>It has no neighbours until it has been trained.</source>
        <translation>Het heeft pas buren als het is getraind.</translation>
    </message>
    <message>
        <source>It is not linked in any of the open notes.</source>
        <translation>Het is in geen van de geopende notities gekoppeld.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Model wijzigen</translation>
    </message>
    <message>
        <source>Another name for %1</source>
        <translation>Nog een naam voor %1</translation>
    </message>
    <message>
        <source>Added a name to %1</source>
        <translation>Een naam toegevoegd aan %1</translation>
    </message>
    <message>
        <source>The name to show for this concept</source>
        <translation>De naam die voor dit concept wordt getoond</translation>
    </message>
    <message>
        <source>Renamed %1</source>
        <translation>%1 hernoemd</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Ouders</translation>
    </message>
    <message>
        <source>Is a kind of</source>
        <translation>Is een soort</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptGraph</name>
    <message>
        <source>Graph of relations</source>
        <translation>Graaf van relaties</translation>
    </message>
    <message>
        <source>associated</source>
        <translation>geassocieerd</translation>
    </message>
    <message>
        <source>unverified: %1</source>
        <translation>ongeverifieerd: %1</translation>
    </message>
    <message>
        <source>Select a relation to see its graph.</source>
        <translation>Selecteer een relatie om de graaf te zien.</translation>
    </message>
    <message>
        <source>No relation of this concept is accepted. Confirm one to see it here.</source>
        <translation>Geen relatie van dit concept is geaccepteerd. Bevestig er een om die hier te zien.</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptListPanel</name>
    <message>
        <source>Concepts in this note</source>
        <translation>Concepten in deze notitie</translation>
    </message>
    <message>
        <source>In this note</source>
        <translation>In deze notitie</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Beoordeeld</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptPicker</name>
    <message>
        <source>Search by name or id</source>
        <translation>Zoeken op naam of id</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gevonden via</translation>
    </message>
    <message>
        <source>Also add these words to the model as a &amp;synonym</source>
        <translation>Deze woorden ook als &amp;synoniem aan het model toevoegen</translation>
    </message>
    <message>
        <source>Choose a concept</source>
        <translation>Kies een concept</translation>
    </message>
    <message>
        <source>About the concept</source>
        <translation>Over het concept</translation>
    </message>
    <message>
        <source>&amp;New concept…</source>
        <translation>&amp;Nieuw concept…</translation>
    </message>
    <message>
        <source>What does “%1” mean here?</source>
        <translation>Wat betekent “%1” hier?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Koppelen</translation>
    </message>
    <message>
        <source>the model’s candidate</source>
        <translation>kandidaat van het model</translation>
    </message>
    <message>
        <source>its id</source>
        <translation>de id</translation>
    </message>
    <message>
        <source>the id as typed</source>
        <translation>de getypte id</translation>
    </message>
    <message>
        <source>its meaning</source>
        <translation>de betekenis</translation>
    </message>
    <message>
        <source>No model is open. Type the concept’s id.</source>
        <translation>Er is geen model geopend. Typ de id van het concept.</translation>
    </message>
    <message>
        <source>Preparing the search…</source>
        <translation>Zoeken voorbereiden…</translation>
    </message>
    <message>
        <source>Nothing found. Try other words, or add a new concept.</source>
        <translation>Niets gevonden. Probeer andere woorden of voeg een nieuw concept toe.</translation>
    </message>
    <message>
        <source>New concept</source>
        <translation>Nieuw concept</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optioneel</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Geen type</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Naam</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;Id</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Type</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Beschrijving</translation>
    </message>
    <message>
        <source>Add and link</source>
        <translation>Toevoegen en koppelen</translation>
    </message>
    <message>
        <source>The model already has a concept with this id.</source>
        <translation>Het model heeft al een concept met deze id.</translation>
    </message>
    <message>
        <source>An id cannot be empty or contain a comma, | or +.</source>
        <translation>Een id mag niet leeg zijn en geen komma, | of + bevatten.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Model wijzigen</translation>
    </message>
    <message>
        <source>Added the concept %1</source>
        <translation>Concept %1 toegevoegd</translation>
    </message>
    <message>
        <source>Added a synonym to %1</source>
        <translation>Een synoniem toegevoegd aan %1</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptSetTree</name>
    <message>
        <source>Concepts to tick</source>
        <translation>Concepten om aan te vinken</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>Of the concept and its descendants, negated mentions included</source>
        <translation>Van het concept en de onderliggende concepten, inclusief ontkende vermeldingen</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1 (uitgesloten)</translation>
    </message>
    <message>
        <source>Open a model pack to choose concepts.</source>
        <translation>Open een modelpakket om concepten te kiezen.</translation>
    </message>
    <message>
        <source>Type the name of a condition above.</source>
        <translation>Typ hierboven de naam van een aandoening.</translation>
    </message>
    <message>
        <source>No concept matches. Try another name or fewer words.</source>
        <translation>Geen concept past. Probeer een andere naam of minder woorden.</translation>
    </message>
</context>
<context>
    <name>catscope::ConceptSetsPage</name>
    <message>
        <source>Concept sets</source>
        <translation>Conceptsets</translation>
    </message>
    <message>
        <source>Make one set for each condition that you ask about. Each becomes a column of the patient table.</source>
        <translation>Maak één set per aandoening die u onderzoekt. Elke set wordt een kolom van de patiëntentabel.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>In this set</source>
        <translation>In deze set</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Descendants</source>
        <translation>Onderliggend</translation>
    </message>
    <message>
        <source>Related concepts</source>
        <translation>Verwante concepten</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relatie</translation>
    </message>
    <message>
        <source>Search concepts by name or id</source>
        <translation>Concepten zoeken op naam of id</translation>
    </message>
    <message>
        <source>Review only the concepts of these sets</source>
        <translation>Alleen de concepten van deze sets beoordelen</translation>
    </message>
    <message>
        <source>Makes the sets the project’s concept filter. The model does not change.</source>
        <translation>Maakt de sets tot het conceptfilter van het project. Het model verandert niet.</translation>
    </message>
    <message>
        <source>No set yet. Search for a condition and tick it.</source>
        <translation>Nog geen set. Zoek een aandoening en vink die aan.</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>&amp;Nieuwe set…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Hernoemen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Tick concepts on the right, or import a list of ids.</source>
        <translation>Vink rechts concepten aan, of importeer een lijst met id’s.</translation>
    </message>
    <message>
        <source>Concepts of your notes that may belong in this set appear here.</source>
        <translation>Hier verschijnen concepten uit uw notities die in deze set kunnen horen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Import ids…</source>
        <translation>Id’s importeren…</translation>
    </message>
    <message>
        <source>Export ids…</source>
        <translation>Id’s exporteren…</translation>
    </message>
    <message>
        <source>Related concepts in your notes</source>
        <translation>Verwante concepten in uw notities</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Begin hier</translation>
    </message>
    <message>
        <source>Search for the first condition, such as “diabetes”, and tick it.</source>
        <translation>Zoek de eerste aandoening, zoals ‘diabetes’, en vink die aan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln set</numerusform>
            <numerusform>%Ln sets</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the concepts that mean “%1”.</source>
        <translation>Vink de concepten aan die ‘%1’ betekenen.</translation>
    </message>
    <message>
        <source>Open each ticked branch and untick what does not belong. For another condition, choose New set.</source>
        <translation>Open elke aangevinkte tak en vink uit wat er niet bij hoort. Kies Nieuwe set voor een andere aandoening.</translation>
    </message>
    <message>
        <source>Check the related concepts for kinds that you have missed. For another condition, choose New set.</source>
        <translation>Kijk bij de verwante concepten of u vormen hebt gemist. Kies Nieuwe set voor een andere aandoening.</translation>
    </message>
    <message>
        <source>A tick includes the concept’s descendants. Untick one of them to exclude it.</source>
        <translation>Een vinkje omvat de onderliggende concepten. Vink er een uit om het uit te sluiten.</translation>
    </message>
    <message>
        <source>This pack has no hierarchy, so tick each kind of the condition. You can add one under Concepts.</source>
        <translation>Dit pakket heeft geen hiërarchie, dus vink elke vorm van de aandoening aan. Onder Concepten kunt u er een toevoegen.</translation>
    </message>
    <message>
        <source>Counts are estimated from %L1 notes.</source>
        <translation>De aantallen zijn geschat uit %L1 notities.</translation>
    </message>
    <message>
        <source>Counting mentions</source>
        <translation>Vermeldingen tellen</translation>
    </message>
    <message>
        <source>Tick the concepts of “%1”</source>
        <translation>Vink de concepten van ‘%1’ aan</translation>
    </message>
    <message>
        <source>Tick a concept to start the first set</source>
        <translation>Vink een concept aan om de eerste set te beginnen</translation>
    </message>
    <message>
        <source>Except %1</source>
        <translation>Behalve %1</translation>
    </message>
    <message>
        <source>Name of the condition, which becomes the heading of its column</source>
        <translation>Naam van de aandoening, die de kop van de kolom wordt</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Naam van de set</translation>
    </message>
    <message>
        <source>Delete the set “%1”? The answers for it leave the results, until you undo this.</source>
        <translation>De set ‘%1’ verwijderen? De antwoorden erover verdwijnen uit de resultaten, totdat u dit ongedaan maakt.</translation>
    </message>
    <message>
        <source>Open a model pack first.</source>
        <translation>Open eerst een modelpakket.</translation>
    </message>
    <message>
        <source>Import concept ids</source>
        <translation>Concept-id’s importeren</translation>
    </message>
    <message>
        <source>Lists of ids (*.csv *.txt *.json);;All files (*)</source>
        <translation>Lijsten met id’s (*.csv *.txt *.json);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Reading concept ids</source>
        <translation>Concept-id’s lezen</translation>
    </message>
    <message>
        <source>Some of the file was left out.</source>
        <translation>Een deel van het bestand is weggelaten.</translation>
    </message>
    <message>
        <source>Export concept ids</source>
        <translation>Concept-id’s exporteren</translation>
    </message>
    <message>
        <source>Lists of ids (*.csv *.txt *.json)</source>
        <translation>Lijsten met id’s (*.csv *.txt *.json)</translation>
    </message>
    <message>
        <source>Writing concept ids</source>
        <translation>Concept-id’s schrijven</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln id(s) to %1</source>
        <translation>
            <numerusform>%Ln id geschreven naar %1</numerusform>
            <numerusform>%Ln id’s geschreven naar %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::ConceptsWorkspace</name>
    <message>
        <source>Trained only</source>
        <translation>Alleen getraind</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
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
        <translation>Voorbeelden</translation>
    </message>
    <message>
        <source>How many examples it has been trained on</source>
        <translation>Op hoeveel voorbeelden het is getraind</translation>
    </message>
    <message>
        <source>No concept matches. Loosen the search.</source>
        <translation>Geen concept gevonden. Zoek ruimer.</translation>
    </message>
    <message>
        <source>Assign a type…</source>
        <translation>Type toekennen…</translation>
    </message>
    <message>
        <source>To the selected concepts</source>
        <translation>Aan de geselecteerde concepten</translation>
    </message>
    <message>
        <source>Keep only these…</source>
        <translation>Alleen deze…</translation>
    </message>
    <message>
        <source>Save a smaller pack with only the listed concepts</source>
        <translation>Een kleiner pakket opslaan met alleen de getoonde concepten</translation>
    </message>
    <message>
        <source>Add a hierarchy…</source>
        <translation>Hiërarchie erbij…</translation>
    </message>
    <message>
        <source>From a table with the columns cui and parent</source>
        <translation>Uit een tabel met de kolommen cui en parent</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Modelkaart</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepten</numerusform>
        </translation>
    </message>
    <message>
        <source>no type</source>
        <translation>geen type</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>ongetraind</translation>
    </message>
    <message>
        <source>Add is-a links from a table of cui and parent</source>
        <translation>Is-een-koppelingen toevoegen uit een tabel met cui en parent</translation>
    </message>
    <message>
        <source>Concept id</source>
        <translation>Concept-id</translation>
    </message>
    <message>
        <source>Parent id</source>
        <translation>Id van de ouder</translation>
    </message>
    <message>
        <source>Reading the hierarchy</source>
        <translation>Hiërarchie lezen</translation>
    </message>
    <message>
        <source>Select some concepts first.</source>
        <translation>Selecteer eerst enkele concepten.</translation>
    </message>
    <message>
        <source>Search by name or id</source>
        <translation>Zoeken op naam of id</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Elk type</translation>
    </message>
    <message>
        <source>Without a type</source>
        <translation>Zonder type</translation>
    </message>
</context>
<context>
    <name>catscope::Concordance</name>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Voor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Na</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>Regels filteren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>&amp;Open the Note</source>
        <translation>De notitie &amp;openen</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sorteren op</translation>
    </message>
    <message>
        <source>Original Order</source>
        <translation>Oorspronkelijke volgorde</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Zoeken…</translation>
    </message>
    <message>
        <source>Sorting and filtering lines</source>
        <translation>Regels sorteren en filteren</translation>
    </message>
    <message>
        <source>No line matches. Change or clear the filter.</source>
        <translation>Geen regel past. Wijzig of wis het filter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln regel</numerusform>
            <numerusform>%Ln regels</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>Export the lines</source>
        <translation>De regels exporteren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exporting lines</source>
        <translation>Regels exporteren</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln line(s) to %1</source>
        <translation>
            <numerusform>%Ln regel geschreven naar %1</numerusform>
            <numerusform>%Ln regels geschreven naar %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::CorpusShiftMonitor</name>
    <message>
        <source>These notes differ clearly from those that the model was trained on. It uses its defaults for them, and its earlier scores do not apply.</source>
        <translation>Deze notities verschillen duidelijk van die waarop het model is getraind. Het gebruikt er zijn standaardwaarden voor, en zijn eerdere scores gelden niet.</translation>
    </message>
</context>
<context>
    <name>catscope::DecisionPanel</name>
    <message>
        <source>Relations</source>
        <translation>Relaties</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relatie</translation>
    </message>
    <message>
        <source>Remove relation</source>
        <translation>Relatie wissen</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Niets geselecteerd</translation>
    </message>
    <message>
        <source>Blind review: select words, then press A to link them.</source>
        <translation>Blind beoordelen: selecteer woorden en druk op A om ze te koppelen.</translation>
    </message>
    <message>
        <source>Click a link, or step through them with ← and →. Select other words to learn why they are not linked.</source>
        <translation>Klik op een koppeling, of loop ze langs met ← en →. Selecteer andere woorden om te zien waarom die niet gekoppeld zijn.</translation>
    </message>
    <message>
        <source>Not in this model</source>
        <translation>Niet in dit model</translation>
    </message>
    <message>
        <source>The model’s link here was removed.</source>
        <translation>De koppeling van het model is hier verwijderd.</translation>
    </message>
    <message>
        <source>%1: %2 is %3</source>
        <translation>%1: %2 is %3</translation>
    </message>
    <message>
        <source>%1, copied from the same words elsewhere. Press %2 to confirm it here.</source>
        <translation>%1, overgenomen van dezelfde woorden elders. Druk op %2 om het hier te bevestigen.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Toegevoegd</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, door %2</translation>
    </message>
    <message>
        <source>Press 1 to accept the link with these values.</source>
        <translation>Druk op 1 om de koppeling met deze waarden te accepteren.</translation>
    </message>
    <message>
        <source>Press 1 to confirm the values that have no ✓.</source>
        <translation>Druk op 1 om de waarden zonder ✓ te bevestigen.</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>In plaats van %1</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Opmerking: %1</translation>
    </message>
    <message>
        <source>With the model’s own settings this is not linked.</source>
        <translation>Met de eigen instellingen van het model is dit niet gekoppeld.</translation>
    </message>
    <message>
        <source>With the model’s own settings this is %1.</source>
        <translation>Met de eigen instellingen van het model is dit %1.</translation>
    </message>
</context>
<context>
    <name>catscope::DiagnosisConcordance</name>
    <message>
        <source>Mentions of the phrase</source>
        <translation>Vermeldingen van de frase</translation>
    </message>
    <message>
        <source>Links that would change</source>
        <translation>Koppelingen die zouden veranderen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Link now</source>
        <translation>Huidige koppeling</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Nieuwe koppeling</translation>
    </message>
</context>
<context>
    <name>catscope::DiffModelChooser</name>
    <message>
        <source>A, before</source>
        <translation>A, voor</translation>
    </message>
    <message>
        <source>B, after</source>
        <translation>B, na</translation>
    </message>
    <message>
        <source>Other pack…</source>
        <translation>Ander pakket…</translation>
    </message>
    <message>
        <source>Other pack for %1</source>
        <translation>Ander pakket voor %1</translation>
    </message>
    <message>
        <source>%1 as it was opened</source>
        <translation>%1 bij het openen</translation>
    </message>
    <message>
        <source>Compare with a pack</source>
        <translation>Vergelijken met een pakket</translation>
    </message>
    <message>
        <source>The pack %1</source>
        <translation>Het pakket %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In gebruik</translation>
    </message>
    <message numerus="yes">
        <source>F1 %1 on %Ln held-out note(s)</source>
        <translation>
            <numerusform>F1 %1 op %Ln apart gehouden notitie</numerusform>
            <numerusform>F1 %1 op %Ln apart gehouden notities</numerusform>
        </translation>
    </message>
    <message>
        <source>no held-out note</source>
        <translation>geen apart gehouden notitie</translation>
    </message>
    <message>
        <source>Scoring the versions</source>
        <translation>Versies scoren</translation>
    </message>
</context>
<context>
    <name>catscope::DiffPanel</name>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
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
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Link counts</source>
        <translation>Aantal koppelingen</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Show all concepts</source>
        <translation>Alle concepten tonen</translation>
    </message>
    <message>
        <source>Pin as regression case</source>
        <translation>Vastzetten als regressiegeval</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Rapport exporteren…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Check every later version against your decision on this mention</source>
        <translation>Elke latere versie toetsen aan uw beslissing over deze vermelding</translation>
    </message>
    <message>
        <source>Pinned cases</source>
        <translation>Vastgezette gevallen</translation>
    </message>
    <message>
        <source>Pinned cases (%L1 of %L2 fail)</source>
        <translation>Vastgezette gevallen (%L1 van %L2 falen)</translation>
    </message>
    <message>
        <source>Pinned cases (%L1)</source>
        <translation>Vastgezette gevallen (%L1)</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Kies A en B, en dan Vergelijken.</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bij blind beoordelen zijn de koppelingen van het model verborgen.</translation>
    </message>
    <message>
        <source>They link every note in the same way.</source>
        <translation>Ze koppelen elke notitie op dezelfde manier.</translation>
    </message>
    <message>
        <source>Pinned. Every later version is checked against this decision.</source>
        <translation>Vastgezet. Elke latere versie wordt aan deze beslissing getoetst.</translation>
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
        <translation>Concepten en typen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Voor</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Na</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vectoren</translation>
    </message>
    <message>
        <source>Concept or type</source>
        <translation>Concept of type</translation>
    </message>
    <message>
        <source>CUI</source>
        <translation>CUI</translation>
    </message>
    <message>
        <source>Count before</source>
        <translation>Aantal voor</translation>
    </message>
    <message>
        <source>Count after</source>
        <translation>Aantal na</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>1 minus the cosine of the context vectors before and after</source>
        <translation>1 min de cosinus van de contextvectoren voor en na</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Instelling</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Geen wijziging.</translation>
    </message>
    <message>
        <source>Choose A and B, then Compare.</source>
        <translation>Kies A en B, en dan Vergelijken.</translation>
    </message>
    <message>
        <source>%1 (type)</source>
        <translation>%1 (type)</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentCommands</name>
    <message>
        <source>Adding notes</source>
        <translation>Notities toevoegen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s).</source>
        <translation>
            <numerusform>%Ln notitie toegevoegd.</numerusform>
            <numerusform>%Ln notities toegevoegd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln note(s) with %L1 annotations.</source>
        <translation>
            <numerusform>%Ln notitie met %L1 annotaties toegevoegd.</numerusform>
            <numerusform>%Ln notities met %L1 annotaties toegevoegd.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::DocumentListModel</name>
    <message>
        <source>Searching notes</source>
        <translation>Notities doorzoeken</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentListPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Meer filters</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Elke status</translation>
    </message>
    <message>
        <source>Notes not started</source>
        <translation>Niet begonnen</translation>
    </message>
    <message>
        <source>Notes in progress</source>
        <translation>In behandeling</translation>
    </message>
    <message>
        <source>Notes finished</source>
        <translation>Afgeronde notities</translation>
    </message>
    <message>
        <source>With a link that is: %1</source>
        <translation>Met een koppeling: %1</translation>
    </message>
    <message>
        <source>Any assertion</source>
        <translation>Elke assertie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patiënt %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concept(s)</source>
        <translation>
            <numerusform>%Ln concept</numerusform>
            <numerusform>%Ln concepten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s)</source>
        <translation>
            <numerusform>%Ln type</numerusform>
            <numerusform>%Ln typen</numerusform>
        </translation>
    </message>
    <message>
        <source>Links are limited to %1</source>
        <translation>Koppelingen zijn beperkt tot %1</translation>
    </message>
    <message>
        <source>The project’s settings and the study’s concept sets define this filter.</source>
        <translation>De projectinstellingen en de conceptsets van de studie bepalen dit filter.</translation>
    </message>
    <message>
        <source>Only “%1” is listed. Click to list all notes.</source>
        <translation>Alleen ‘%1’ wordt getoond. Klik om alle notities te tonen.</translation>
    </message>
    <message>
        <source>List all notes, not only “%1”</source>
        <translation>Alle notities tonen, niet alleen ‘%1’</translation>
    </message>
    <message>
        <source>No note matches. Loosen the search.</source>
        <translation>Geen notitie gevonden. Zoek ruimer.</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Nog geen notities</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln note(s) finished</source>
        <translation>
            <numerusform>%L1 van %Ln notitie afgerond</numerusform>
            <numerusform>%L1 van %Ln notities afgerond</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gevonden</translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation>Notities zoeken</translation>
    </message>
    <message>
        <source>Concept name or id</source>
        <translation>Conceptnaam of id</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Elk type</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Meta-annotation value</source>
        <translation>Waarde van de meta-annotatie</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Hele woorden</translation>
    </message>
    <message>
        <source>With a comment</source>
        <translation>Met opmerking</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentPane</name>
    <message>
        <source>Add to the notes</source>
        <translation>Aan notities toevoegen</translation>
    </message>
    <message>
        <source>Type or paste text here. Its links appear below.</source>
        <translation>Typ of plak hier tekst. De koppelingen verschijnen eronder.</translation>
    </message>
    <message>
        <source>Text to link</source>
        <translation>Te koppelen tekst</translation>
    </message>
    <message>
        <source>Typed %1</source>
        <translation>Getypt %1</translation>
    </message>
    <message>
        <source>Try some text</source>
        <translation>Tekst proberen</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patiënt %1</translation>
    </message>
    <message>
        <source>Blind review is on, so no links are shown.</source>
        <translation>Blind beoordelen staat aan, dus er worden geen koppelingen getoond.</translation>
    </message>
    <message numerus="yes">
        <source>Trying other settings: %Ln link(s) marked ◆</source>
        <translation>
            <numerusform>Andere instellingen op proef: %Ln koppeling gemarkeerd met ◆</numerusform>
            <numerusform>Andere instellingen op proef: %Ln koppelingen gemarkeerd met ◆</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bracket below the words: %1. It is labelled where it differs.</source>
        <translation>Haak onder de woorden: %1. Die heeft een label waar hij afwijkt.</translation>
    </message>
    <message>
        <source>No longer linked under the settings being tried</source>
        <translation>Niet meer gekoppeld met de instellingen die u probeert</translation>
    </message>
    <message>
        <source>%1, copied and not confirmed</source>
        <translation>%1, overgenomen en niet bevestigd</translation>
    </message>
    <message>
        <source>Follows from a decision elsewhere</source>
        <translation>Volgt uit een beslissing elders</translation>
    </message>
</context>
<context>
    <name>catscope::DocumentView</name>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
</context>
<context>
    <name>catscope::EncoderForm</name>
    <message>
        <source>Learn from &amp;decisions too</source>
        <translation>Ook van b&amp;eslissingen leren</translation>
    </message>
    <message>
        <source>Also train on &amp;masked words</source>
        <translation>Ook op ge&amp;maskeerde woorden trainen</translation>
    </message>
    <message>
        <source>Top layers to tune</source>
        <translation>Af te stemmen bovenste lagen</translation>
    </message>
    <message>
        <source>Top layers: </source>
        <translation>Bovenste lagen: </translation>
    </message>
    <message>
        <source>Whole encoder</source>
        <translation>Hele encoder</translation>
    </message>
    <message>
        <source>Tuning only the top layers is faster, and learns less.</source>
        <translation>Alleen de bovenste lagen afstemmen gaat sneller, maar er wordt minder geleerd.</translation>
    </message>
    <message>
        <source>The encoder also learns to guess hidden words of the notes. It is slower.</source>
        <translation>De encoder leert ook verborgen woorden in de notities te raden. Dat duurt langer.</translation>
    </message>
    <message>
        <source>&amp;BERT model</source>
        <translation>BE&amp;RT-model</translation>
    </message>
    <message>
        <source>Choose the folder of a BERT model</source>
        <translation>Kies de map van een BERT-model</translation>
    </message>
    <message>
        <source>&amp;Other notes</source>
        <translation>&amp;Andere notities</translation>
    </message>
    <message>
        <source>Choose more notes to train on</source>
        <translation>Kies meer notities om op te trainen</translation>
    </message>
    <message>
        <source>Ste&amp;ps</source>
        <translation>Sta&amp;ppen</translation>
    </message>
    <message>
        <source>Empty: tune the model’s own encoder further</source>
        <translation>Leeg: de eigen encoder van het model verder afstemmen</translation>
    </message>
    <message>
        <source>A folder with config.json, vocab.txt and model.safetensors</source>
        <translation>Een map met config.json, vocab.txt en model.safetensors</translation>
    </message>
    <message>
        <source>Optional: more notes help</source>
        <translation>Optioneel: meer notities helpen</translation>
    </message>
</context>
<context>
    <name>catscope::EncoderPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Stopping after this step…</source>
        <translation>Stopt na deze stap…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behouden</translation>
    </message>
    <message>
        <source>Keep and link with it</source>
        <translation>Behouden en ermee koppelen</translation>
    </message>
    <message>
        <source>The linker stays as it is. The concept picker uses the encoder at once, and the combined linker once it is fitted again.</source>
        <translation>De linker blijft zoals hij is. De conceptkiezer gebruikt de encoder meteen, de gecombineerde linker zodra die opnieuw is gefit.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>The loss is drawn here as the encoder learns.</source>
        <translation>Het verlies wordt hier getekend terwijl de encoder leert.</translation>
    </message>
    <message>
        <source>Train the encoder</source>
        <translation>Encoder trainen</translation>
    </message>
    <message>
        <source>A BERT model learns from this project’s notes to tell a name’s meanings apart by their context. It needs no labels. The manual says how to get a model, and recommends SapBERT.</source>
        <translation>Een BERT-model leert van de notities van dit project om de betekenissen van een naam aan hun context te herkennen. Labels zijn niet nodig. De handleiding legt uit hoe u aan een model komt en raadt SapBERT aan.</translation>
    </message>
    <message>
        <source>An earlier run is saved. It goes on if the notes and settings are the same.</source>
        <translation>Een eerdere training is opgeslagen. Die gaat verder als de notities en instellingen gelijk zijn.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Overdoen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerpen</translation>
    </message>
    <message>
        <source>Training the encoder</source>
        <translation>Encoder trainen</translation>
    </message>
    <message>
        <source>Tuned on %1.</source>
        <translation>Afgestemd op %1.</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>Elke stap</translation>
    </message>
    <message>
        <source>Running mean</source>
        <translation>Lopend gemiddelde</translation>
    </message>
    <message>
        <source>Stopped. Resume goes on from here.</source>
        <translation>Gestopt. Hervatten gaat vanaf hier verder.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestopt.</translation>
    </message>
    <message>
        <source>Tuned the encoder on %1</source>
        <translation>Encoder afgestemd op %1</translation>
    </message>
    <message>
        <source>Keeping the encoder</source>
        <translation>Encoder behouden</translation>
    </message>
    <message>
        <source>The encoder is now part of the model.</source>
        <translation>De encoder maakt nu deel uit van het model.</translation>
    </message>
</context>
<context>
    <name>catscope::ErrorsWorkspace</name>
    <message>
        <source>Include training documents</source>
        <translation>Trainingsdocumenten meenemen</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Oorzaken</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Vergelijking</translation>
    </message>
    <message>
        <source>Optimize</source>
        <translation>Optimaliseren</translation>
    </message>
    <message>
        <source>Use the project’s decisions</source>
        <translation>Beslissingen van het project gebruiken</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Opnieuw analyseren</translation>
    </message>
    <message>
        <source>Open a gold file…</source>
        <translation>Referentiebestand openen…</translation>
    </message>
    <message>
        <source>Open a gold file</source>
        <translation>Referentiebestand openen</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bij blind beoordelen zijn de koppelingen van het model verborgen.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Bezig met analyseren…</translation>
    </message>
    <message>
        <source>Analysing errors</source>
        <translation>Fouten analyseren</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>De analyse is geannuleerd.</translation>
    </message>
    <message>
        <source>Add documents under Annotate, or open a gold file.</source>
        <translation>Voeg documenten toe onder Annoteren, of open een referentiebestand.</translation>
    </message>
    <message>
        <source>No error and no suspect link was found.</source>
        <translation>Geen fout en geen verdachte koppeling gevonden.</translation>
    </message>
    <message>
        <source>Locking the test set</source>
        <translation>Testset vergrendelen</translation>
    </message>
    <message>
        <source>Too few documents have decisions that the model was not trained on. Review more.</source>
        <translation>Te weinig documenten hebben beslissingen waarop het model niet is getraind. Beoordeel er meer.</translation>
    </message>
</context>
<context>
    <name>catscope::EvidencePanel</name>
    <message>
        <source>Suggested %1: %2</source>
        <translation>Suggestie voor %1: %2</translation>
    </message>
</context>
<context>
    <name>catscope::ExamplesPanel</name>
    <message>
        <source>Nearest training examples</source>
        <translation>Naburige trainingsvoorbeelden</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>Nearest training examples of %1</source>
        <translation>Naburige trainingsvoorbeelden van %1</translation>
    </message>
    <message>
        <source>Training met no mention of it, so it is judged by its names.</source>
        <translation>Het kwam in de training niet voor en wordt dus op zijn namen beoordeeld.</translation>
    </message>
    <message>
        <source>They stand in notes that this project does not have. A model keeps their vectors, and never their words.</source>
        <translation>Ze staan in notities die dit project niet heeft. Een model bewaart hun vectoren, nooit hun woorden.</translation>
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
        <translation>Stappen naar de score</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stap</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Similarity in each window</source>
        <translation>Gelijkenis per venster</translation>
    </message>
    <message>
        <source>Double-click a candidate to link it instead.</source>
        <translation>Dubbelklik op een kandidaat om die te koppelen.</translation>
    </message>
    <message>
        <source>Type similarity</source>
        <translation>Typegelijkenis</translation>
    </message>
    <message>
        <source>Type weight</source>
        <translation>Typegewicht</translation>
    </message>
    <message>
        <source>Numbers and plots</source>
        <translation>Getallen en grafieken</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Waarom</translation>
    </message>
    <message>
        <source>Why not linked</source>
        <translation>Waarom niet gekoppeld</translation>
    </message>
    <message>
        <source>The model links this to %1, but the project’s filter leaves that concept out.</source>
        <translation>Het model koppelt dit aan %1, maar het filter van het project laat dat concept weg.</translation>
    </message>
    <message>
        <source>The model links this to %1.</source>
        <translation>Het model koppelt dit aan %1.</translation>
    </message>
    <message>
        <source>The score of %1</source>
        <translation>De score van %1</translation>
    </message>
    <message>
        <source>In the note, blue ▲ words pull towards %1 and orange ▼ words away.</source>
        <translation>In de notitie trekken blauwe ▲ woorden naar %1 toe en oranje ▼ woorden ervan af.</translation>
    </message>
    <message>
        <source>In the note, blue ▲ words pull towards %1 and orange ▼ words towards %2.</source>
        <translation>In de notitie trekken blauwe ▲ woorden naar %1 en oranje ▼ woorden naar %2.</translation>
    </message>
    <message>
        <source>Best candidate</source>
        <translation>Beste kandidaat</translation>
    </message>
    <message>
        <source>Other candidates</source>
        <translation>Andere kandidaten</translation>
    </message>
    <message>
        <source>Mixing curve</source>
        <translation>Mixcurve</translation>
    </message>
</context>
<context>
    <name>catscope::ExportDialog</name>
    <message>
        <source>Include &amp;suggestions that nobody has reviewed</source>
        <translation>Ook &amp;voorstellen die niemand heeft beoordeeld</translation>
    </message>
    <message>
        <source>Include notes that nobody has &amp;worked on</source>
        <translation>Ook notities waaraan niemand heeft ge&amp;werkt</translation>
    </message>
    <message>
        <source>Include a &amp;locked test sample, on which no model may be trained</source>
        <translation>Een ver&amp;grendelde teststeekproef meenemen, waarop geen model mag worden getraind</translation>
    </message>
    <message>
        <source>Export annotations</source>
        <translation>Annotaties exporteren</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formaat</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Naar</translation>
    </message>
    <message>
        <source>Partly reviewed notes are marked as such. The file holds the words of the notes.</source>
        <translation>Deels beoordeelde notities zijn als zodanig gemarkeerd. Het bestand bevat de tekst van de notities.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 bestaat al.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formaat</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Bestand</translation>
    </message>
</context>
<context>
    <name>catscope::ExtractionConfigDialog</name>
    <message>
        <source>Kinds of relation</source>
        <translation>Soorten relaties</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Works &amp;against the effect</source>
        <translation>Werkt het effect &amp;tegen</translation>
    </message>
    <message>
        <source>Types that can be the cause</source>
        <translation>Typen die de oorzaak kunnen zijn</translation>
    </message>
    <message>
        <source>Types that can be the effect</source>
        <translation>Typen die het effect kunnen zijn</translation>
    </message>
    <message>
        <source>Which relations to seek</source>
        <translation>Welke relaties zoeken</translation>
    </message>
    <message>
        <source>&amp;Called</source>
        <translation>&amp;Naam</translation>
    </message>
    <message>
        <source>&amp;Marked as</source>
        <translation>&amp;Gemarkeerd als</translation>
    </message>
    <message>
        <source>With no type ticked, any concept will do. A pair is of the first kind that its types allow.</source>
        <translation>Als geen type is aangevinkt, telt elk concept. Een paar is van de eerste soort die zijn typen toelaten.</translation>
    </message>
    <message>
        <source>Find relations</source>
        <translation>Relaties zoeken</translation>
    </message>
    <message>
        <source>A&amp;dd a kind</source>
        <translation>&amp;Soort toevoegen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>&amp;Sentences in a window</source>
        <translation>&amp;Zinnen per venster</translation>
    </message>
    <message>
        <source>&amp;Word vectors</source>
        <translation>&amp;Woordvectoren</translation>
    </message>
    <message>
        <source>File of labelled notes</source>
        <translation>Bestand met gelabelde notities</translation>
    </message>
    <message>
        <source>Choose notes with relations</source>
        <translation>Kies notities met relaties</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Give each kind of relation a name, such as “causes”.</source>
        <translation>Geef elke soort relatie een naam, zoals “veroorzaakt”.</translation>
    </message>
    <message>
        <source>Name of the relation</source>
        <translation>Naam van de relatie</translation>
    </message>
    <message>
        <source>Its name, or a label such as CID</source>
        <translation>De naam, of een label zoals CID</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Woordvectoren</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Gemiddelde</translation>
    </message>
    <message>
        <source>Mean, rare words weigh more</source>
        <translation>Gemiddelde, zeldzame woorden zwaarder</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Optional: PubTator, a trainer export or brat</source>
        <translation>Optioneel: PubTator, een trainer-export of brat</translation>
    </message>
</context>
<context>
    <name>catscope::FileCommands</name>
    <message>
        <source>Open &amp;Model Pack…</source>
        <translation>&amp;Modelpakket openen…</translation>
    </message>
    <message>
        <source>Open a model pack</source>
        <translation>Modelpakket openen</translation>
    </message>
    <message>
        <source>New Mo&amp;del…</source>
        <translation>Nieuw mo&amp;del…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Project &amp;openen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Project openen</translation>
    </message>
    <message>
        <source>Catscope projects (*.catscope)</source>
        <translation>Catscope-projecten (*.catscope)</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>&amp;Voorbeeld openen</translation>
    </message>
    <message>
        <source>&amp;Add Notes…</source>
        <translation>Notities &amp;toevoegen…</translation>
    </message>
    <message>
        <source>Add notes</source>
        <translation>Notities toevoegen</translation>
    </message>
    <message>
        <source>&amp;Type or Paste Text</source>
        <translation>Te&amp;kst typen of plakken</translation>
    </message>
    <message>
        <source>&amp;Save Model as Pack…</source>
        <translation>Model opslaan als &amp;pakket…</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nieuw project…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Recent geopend</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Sluiten</translation>
    </message>
    <message>
        <source>Open Model &amp;Folder…</source>
        <translation>Mode&amp;lmap openen…</translation>
    </message>
    <message>
        <source>Open an unpacked model pack</source>
        <translation>Uitgepakt modelpakket openen</translation>
    </message>
    <message>
        <source>Add a Fo&amp;lder of Notes…</source>
        <translation>Map met not&amp;ities toevoegen…</translation>
    </message>
    <message>
        <source>Add a folder of notes</source>
        <translation>Map met notities toevoegen</translation>
    </message>
    <message>
        <source>&amp;Export Annotations…</source>
        <translation>Annotaties &amp;exporteren…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nog niets</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Deze lijst wissen</translation>
    </message>
</context>
<context>
    <name>catscope::GBertTrainingPanel</name>
    <message>
        <source>Use the &amp;ontology</source>
        <translation>Met o&amp;ntologie</translation>
    </message>
    <message>
        <source>&amp;Pre-train</source>
        <translation>&amp;Voortrainen</translation>
    </message>
    <message>
        <source>&amp;Also score it without these</source>
        <translation>Ook &amp;zonder deze scoren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Score on these visits</source>
        <translation>Scoren op deze bezoeken</translation>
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
        <translation>Geneesmiddelen die zowel aanbevolen als gegeven zijn, als aandeel van alle die aanbevolen of gegeven zijn.</translation>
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
        <translation>De gemiddelde precisie van de gerangschikte geneesmiddelen.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Bezoeken</translation>
    </message>
    <message>
        <source>The 95% intervals come from a bootstrap by patient.</source>
        <translation>De 95%-intervallen komen uit een bootstrap per patiënt.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>The loss is drawn here as the network learns.</source>
        <translation>Het verlies wordt hier getekend terwijl het netwerk leert.</translation>
    </message>
    <message>
        <source>Validation PR-AUC</source>
        <translation>PR-AUC bij validatie</translation>
    </message>
    <message>
        <source>A fifth of the returning patients choose the best epoch.</source>
        <translation>Een vijfde van de terugkerende patiënten bepaalt de beste epoch.</translation>
    </message>
    <message>
        <source>Another fifth is kept for these scores.</source>
        <translation>Nog een vijfde wordt voor deze scores apart gehouden.</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Rondes:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Seed:</translation>
    </message>
    <message>
        <source>It trains three more networks, which takes about three times as long in all.</source>
        <translation>Dit traint nog drie netwerken, wat in totaal ongeveer drie keer zo lang duurt.</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>Op&amp;slaan als</translation>
    </message>
    <message>
        <source>Save the medication model</source>
        <translation>Medicatiemodel opslaan</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Read some visits to train on.</source>
        <translation>Lees bezoeken in om op te trainen.</translation>
    </message>
    <message>
        <source>Scores when it was trained</source>
        <translation>Scores bij de training</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>%1 exists. Replace it once training has ended?</source>
        <translation>%1 bestaat al. Vervangen zodra de training klaar is?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>Training G-BERT</source>
        <translation>G-BERT trainen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starten…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 is opgeslagen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestopt.</translation>
    </message>
    <message>
        <source>Stopped. With the same visits and settings, Resume goes on from here.</source>
        <translation>Gestopt. Met dezelfde bezoeken en instellingen gaat Hervatten vanaf hier verder.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Scoren</translation>
    </message>
    <message>
        <source>Scores on these visits</source>
        <translation>Scores op deze bezoeken</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Afstemmen</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Voortrainen</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %Ln visit(s) of test patients</source>
        <translation>
            <numerusform>%1, voor %Ln bezoek van testpatiënten</numerusform>
            <numerusform>%1, voor %Ln bezoeken van testpatiënten</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the trained model is saved</source>
        <translation>Waar het getrainde model wordt opgeslagen</translation>
    </message>
</context>
<context>
    <name>catscope::GridSearchPanel</name>
    <message>
        <source>Settings and their scores</source>
        <translation>Instellingen en hun scores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Middelpunt</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Scherpte</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Drempel</translation>
    </message>
    <message>
        <source>Types help on these decisions</source>
        <translation>Typen helpen bij deze beslissingen</translation>
    </message>
    <message>
        <source>Types do not clearly help on these decisions</source>
        <translation>Typen helpen niet duidelijk bij deze beslissingen</translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>Zoals ze nu zijn</translation>
    </message>
    <message>
        <source>Best without types</source>
        <translation>Beste zonder typen</translation>
    </message>
    <message>
        <source>Best with types</source>
        <translation>Beste met typen</translation>
    </message>
    <message>
        <source>Use the best mix</source>
        <translation>Beste mix gebruiken</translation>
    </message>
    <message>
        <source>Use the best settings without types</source>
        <translation>Beste instellingen zonder typen gebruiken</translation>
    </message>
    <message>
        <source>F1 while fitting</source>
        <translation>F1 tijdens het afstellen</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95%-interval: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Now, best</source>
        <translation>Nu, beste</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>On the notes used for fitting, the best cell has F1 %1. The baseline without types has %2.</source>
        <translation>Op de notities waarop is gefit, heeft de beste cel F1 %1. De basislijn zonder typen heeft %2.</translation>
    </message>
</context>
<context>
    <name>catscope::HierarchyTree</name>
    <message>
        <source>All concepts</source>
        <translation>Alle concepten</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiërarchie</translation>
    </message>
</context>
<context>
    <name>catscope::HighlightedDocumentsView</name>
    <message>
        <source>Text of the notes</source>
        <translation>Tekst van de notities</translation>
    </message>
</context>
<context>
    <name>catscope::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Wat</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Er is nog niets gebeurd.</translation>
    </message>
    <message>
        <source>Double-click a step to go to its place.</source>
        <translation>Dubbelklik op een stap om naar die plek te gaan.</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>ongedaan gemaakt</translation>
    </message>
</context>
<context>
    <name>catscope::ImportPreviewDialog</name>
    <message>
        <source>Date order</source>
        <translation>Datumvolgorde</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Zoals uit de datums blijkt</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dag eerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Maand eerst</translation>
    </message>
    <message>
        <source>Add the notes</source>
        <translation>Notities toevoegen</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Importvoorbeeld</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Tekst</translation>
    </message>
    <message>
        <source>&amp;Name of the note</source>
        <translation>&amp;Naam van de notitie</translation>
    </message>
    <message>
        <source>&amp;Patient id</source>
        <translation>&amp;Patiënt-id</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Date &amp;order</source>
        <translation>Datum&amp;volgorde</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>(number the rows)</source>
        <translation>(rijen nummeren)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(geen)</translation>
    </message>
</context>
<context>
    <name>catscope::LatticeView</name>
    <message>
        <source>The best path of types through the sentence</source>
        <translation>Het beste pad van typen door de zin</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Geen type</translation>
    </message>
    <message>
        <source>Probability: %L1</source>
        <translation>Kans: %L1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Na %1: %2</translation>
    </message>
</context>
<context>
    <name>catscope::LinkLegend</name>
    <message>
        <source>Legend of this note</source>
        <translation>Legenda van deze notitie</translation>
    </message>
    <message>
        <source>Click an entry to pick out its links; click it again to show all.</source>
        <translation>Klik op een item om de koppelingen ervan uit te lichten; klik opnieuw om alles te tonen.</translation>
    </message>
    <message>
        <source>In no set</source>
        <translation>In geen set</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Geen type</translation>
    </message>
</context>
<context>
    <name>catscope::LinkSettingsPanel</name>
    <message>
        <source>Settings that change links</source>
        <translation>Instellingen die koppelingen veranderen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Instelling</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>Apply to the model</source>
        <translation>Op model toepassen</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Niet gewijzigd. %1</translation>
    </message>
    <message>
        <source>Select a setting and change its value. The links that would change are listed here, and the model stays as it is until you apply.</source>
        <translation>Kies een instelling en wijzig de waarde. Hier staan de koppelingen die zouden veranderen; het model blijft ongewijzigd totdat u toepast.</translation>
    </message>
    <message>
        <source>Previewing the settings</source>
        <translation>Voorbeeld van de instellingen</translation>
    </message>
</context>
<context>
    <name>catscope::MainWindow</name>
    <message>
        <source>Workspaces</source>
        <translation>Werkruimten</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annoteren</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frasen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fouten</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relaties</translation>
    </message>
    <message>
        <source>Medication</source>
        <translation>Medicatie</translation>
    </message>
    <message>
        <source>Choose the pack…</source>
        <translation>Pakket kiezen…</translation>
    </message>
    <message>
        <source>Your annotations are all here. Where is the pack now?</source>
        <translation>Al uw annotaties zijn er nog. Waar staat het pakket nu?</translation>
    </message>
    <message>
        <source>Open a model pack to get links and their reasons.</source>
        <translation>Open een modelpakket om koppelingen en hun redenen te krijgen.</translation>
    </message>
    <message>
        <source>This is an approximation, and its links differ from MedCAT’s: the pack %1.</source>
        <translation>Dit is een benadering en de koppelingen wijken af van die van MedCAT: het pakket %1.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Be&amp;oordelen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ga</translation>
    </message>
    <message>
        <source>&amp;Search Notes</source>
        <translation>Notities &amp;zoeken</translation>
    </message>
    <message>
        <source>This Link’s &amp;Concept</source>
        <translation>&amp;Concept van deze koppeling</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Beel&amp;d</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handleiding</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Toetsen</translation>
    </message>
    <message>
        <source>&amp;About Catscope</source>
        <translation>&amp;Over Catscope</translation>
    </message>
    <message>
        <source>About Catscope</source>
        <translation>Over Catscope</translation>
    </message>
    <message>
        <source>Catscope %1

Links clinical text to concepts with MedCAT model packs, and shows why.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Catscope %1

Koppelt klinische tekst aan concepten met MedCAT-modelpakketten, en laat zien waarom.

Vrije software onder de GNU General Public License, versie 3 of later.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>O&amp;pnieuw</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geschiedenis</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Person…</source>
        <translation>&amp;Vergelijken met een ander…</translation>
    </message>
    <message>
        <source>Project &amp;Settings…</source>
        <translation>Project&amp;instellingen…</translation>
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
        <translation>Catscope-handleiding</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Zoeken in de handleiding</translation>
    </message>
</context>
<context>
    <name>catscope::MatchScoresPanel</name>
    <message>
        <source>Development scores</source>
        <translation>Ontwikkelscores</translation>
    </message>
    <message>
        <source>Test scores</source>
        <translation>Testscores</translation>
    </message>
    <message>
        <source>Set aside a test set</source>
        <translation>Testset apart zetten</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Rapport exporteren…</translation>
    </message>
    <message>
        <source>Development documents</source>
        <translation>Ontwikkeldocumenten</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testset</translation>
    </message>
    <message>
        <source>There is nothing to score. Review some documents, or open a gold file.</source>
        <translation>Er is niets te scoren. Beoordeel enkele documenten, of open een referentiebestand.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s). Causes and previews come from these, so a fix gains more here than on new documents.</source>
        <translation>
            <numerusform>%Ln document. Oorzaken en voorbeelden komen hieruit, dus een correctie levert hier meer op dan bij nieuwe documenten.</numerusform>
            <numerusform>%Ln documenten. Oorzaken en voorbeelden komen hieruit, dus een correctie levert hier meer op dan bij nieuwe documenten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s) that are only scored. Their errors are not shown.</source>
        <translation>
            <numerusform>%Ln document dat alleen wordt gescoord. De fouten erin worden niet getoond.</numerusform>
            <numerusform>%Ln documenten die alleen worden gescoord. De fouten erin worden niet getoond.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is none. Set aside about a fifth of the annotated documents before you fix errors, to measure the gain on documents that no fix was made for.</source>
        <translation>Die is er niet. Zet ongeveer een vijfde van de geannoteerde documenten apart voordat u fouten herstelt, om de winst te meten op documenten waarvoor geen correctie is gemaakt.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Rapport exporteren</translation>
    </message>
    <message>
        <source>JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)</source>
        <translation>JSON, met de woorden van elke fout (*.json);;CSV van de scores (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 is opgeslagen.</translation>
    </message>
</context>
<context>
    <name>catscope::MedicationWorkspace</name>
    <message>
        <source>MIMIC or Synthea folder…</source>
        <translation>MIMIC- of Synthea-map…</translation>
    </message>
    <message>
        <source>Table of visits…</source>
        <translation>Tabel met bezoeken…</translation>
    </message>
    <message>
        <source>This project’s notes…</source>
        <translation>Notities van dit project…</translation>
    </message>
    <message>
        <source>Open a trained model…</source>
        <translation>Getraind model openen…</translation>
    </message>
    <message>
        <source>Study which drugs follow which diagnoses</source>
        <translation>Onderzoek welke geneesmiddelen op welke diagnosen volgen</translation>
    </message>
    <message>
        <source>G-BERT learns from coded visit histories to rank the drugs of a visit. Choose where the visits come from.</source>
        <translation>G-BERT leert van gecodeerde bezoekgeschiedenissen om de geneesmiddelen van een bezoek te rangschikken. Kies waar de bezoeken vandaan komen.</translation>
    </message>
    <message>
        <source>Read visits</source>
        <translation>Bezoeken lezen</translation>
    </message>
    <message>
        <source>Training and scores</source>
        <translation>Training en scores</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patiënten</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>This is a research tool. It is not for decisions on anyone’s care.</source>
        <translation>Dit is een hulpmiddel voor onderzoek. Het is niet bedoeld voor beslissingen over iemands zorg.</translation>
    </message>
    <message>
        <source>Open a model pack and add notes first. Their links become the codes.</source>
        <translation>Open eerst een modelpakket en voeg notities toe. Hun koppelingen worden de codes.</translation>
    </message>
    <message>
        <source>Choose the folder of MIMIC’s or Synthea’s tables</source>
        <translation>Kies de map met de tabellen van MIMIC of Synthea</translation>
    </message>
    <message>
        <source>Choose a table with a row for each code</source>
        <translation>Kies een tabel met een rij per code</translation>
    </message>
    <message>
        <source>Reading visits</source>
        <translation>Bezoeken lezen</translation>
    </message>
    <message>
        <source>Open a medication model</source>
        <translation>Medicatiemodel openen</translation>
    </message>
    <message>
        <source>Opening the medication model</source>
        <translation>Medicatiemodel openen</translation>
    </message>
    <message>
        <source>No visits have been read</source>
        <translation>Er zijn geen bezoeken gelezen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remark(s)…</source>
        <translation>
            <numerusform>%Ln melding…</numerusform>
            <numerusform>%Ln meldingen…</numerusform>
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
        <translation>Bevestigd</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Niet bevestigd</translation>
    </message>
</context>
<context>
    <name>catscope::MetaAnnotationModel</name>
    <message>
        <source>NO</source>
        <comment>label above a negated mention</comment>
        <translation>NEE</translation>
    </message>
    <message>
        <source>FAMILY</source>
        <comment>label above a mention about another person</comment>
        <translation>FAMILIE</translation>
    </message>
    <message>
        <source>PAST</source>
        <comment>label above a historical mention</comment>
        <translation>VROEGER</translation>
    </message>
    <message>
        <source>IF</source>
        <comment>label above a hypothetical mention</comment>
        <translation>ALS</translation>
    </message>
    <message>
        <source>MAYBE</source>
        <comment>label above an uncertain mention</comment>
        <translation>MOGELIJK</translation>
    </message>
</context>
<context>
    <name>catscope::MetaScoresPanel</name>
    <message>
        <source>Meta-annotations</source>
        <translation>Meta-annotaties</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Taak</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisie</translation>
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
        <translation>F1 ervoor</translation>
    </message>
    <message>
        <source>Confirmed %1</source>
        <translation>Bevestigd: %1</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>Voorspeld: %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Verwarringsmatrix</translation>
    </message>
</context>
<context>
    <name>catscope::MissListPage</name>
    <message>
        <source>Probable misses</source>
        <translation>Waarschijnlijk gemist</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Proposed concept</source>
        <translation>Voorgesteld concept</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Why it is listed</source>
        <translation>Reden van vermelding</translation>
    </message>
    <message>
        <source>These phrases are not linked. Accepting one links it in every note.</source>
        <translation>Deze frasen zijn niet gekoppeld. Als u er een accepteert, wordt die in elke notitie gekoppeld.</translation>
    </message>
    <message>
        <source>This project validates its pack. Mark missed mentions in Annotate.</source>
        <translation>Dit project valideert zijn pakket. Markeer gemiste vermeldingen in Annoteren.</translation>
    </message>
    <message>
        <source>No probable miss is left. Try the queue.</source>
        <translation>Er is niets waarschijnlijk gemist meer. Probeer de wachtrij.</translation>
    </message>
    <message>
        <source>Searching the notes…</source>
        <translation>Notities doorzoeken…</translation>
    </message>
</context>
<context>
    <name>catscope::ModelInfoPages</name>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Instelling</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Edit and preview the settings that change links under Errors &gt; Settings.</source>
        <translation>Instellingen die koppelingen veranderen, bewerkt u met voorbeeld onder Fouten &gt; Instellingen.</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Modelkaart</translation>
    </message>
    <message>
        <source>Not one of MedCAT’s own settings. It is kept, and has no effect here.</source>
        <translation>Geen instelling van MedCAT zelf. Ze blijft bewaard en heeft hier geen effect.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versie %1</translation>
    </message>
    <message>
        <source>%L1 concepts, of which %L2 are trained; %L3 names; %L4 types.</source>
        <translation>%L1 concepten, waarvan %L2 getraind; %L3 namen; %L4 typen.</translation>
    </message>
    <message>
        <source>%L1 word vectors of %L2 dimensions.</source>
        <translation>%L1 woordvectoren met %L2 dimensies.</translation>
    </message>
    <message>
        <source>Run: %1.</source>
        <translation>Uitgevoerd: %1.</translation>
    </message>
    <message>
        <source>Not run: %1, %2.</source>
        <translation>Niet uitgevoerd: %1, %2.</translation>
    </message>
    <message>
        <source>Changes since the pack was opened</source>
        <translation>Wijzigingen sinds het pakket is geopend</translation>
    </message>
    <message>
        <source>The pack’s own card</source>
        <translation>De eigen kaart van het pakket</translation>
    </message>
</context>
<context>
    <name>catscope::ModelSession</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 openen</translation>
    </message>
    <message>
        <source>Opened the pack %1</source>
        <translation>Pakket %1 geopend</translation>
    </message>
    <message>
        <source>The model pack is no longer at %1.</source>
        <translation>Het modelpakket staat niet meer op %1.</translation>
    </message>
    <message>
        <source>%1 is not the same pack that this project has used.</source>
        <translation>%1 is niet het pakket dat dit project heeft gebruikt.</translation>
    </message>
    <message>
        <source>The model pack was not opened.</source>
        <translation>Het modelpakket is niet geopend.</translation>
    </message>
    <message>
        <source>Linking notes</source>
        <translation>Notities koppelen</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so this edit was not made. Please repeat it.</source>
        <translation>Het model is intussen gewijzigd, dus deze bewerking is niet uitgevoerd. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Model wijzigen</translation>
    </message>
    <message>
        <source>Set the two-step linker: midpoint %L1, sharpness %L2, threshold %L3</source>
        <translation>Tweestapslinker ingesteld: middelpunt %L1, scherpte %L2, drempel %L3</translation>
    </message>
    <message>
        <source>Set the %1 linker: threshold %L2</source>
        <translation>%1-linker ingesteld: drempel %L2</translation>
    </message>
    <message>
        <source>Returned to model version %1</source>
        <translation>Teruggekeerd naar modelversie %1</translation>
    </message>
</context>
<context>
    <name>catscope::ModelWorkspace</name>
    <message>
        <source>Opening the model…</source>
        <translation>Model openen…</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Open een MedCAT-modelpakket</translation>
    </message>
    <message>
        <source>This workspace shows and changes a model.</source>
        <translation>Deze werkruimte toont en wijzigt een model.</translation>
    </message>
</context>
<context>
    <name>catscope::NavigationActions</name>
    <message>
        <source>&amp;Next Link</source>
        <translation>&amp;Volgende koppeling</translation>
    </message>
    <message>
        <source>&amp;Previous Link</source>
        <translation>Vorige &amp;koppeling</translation>
    </message>
    <message>
        <source>Next &amp;Unreviewed</source>
        <translation>Volgende &amp;onbeoordeelde</translation>
    </message>
    <message>
        <source>Next N&amp;ote</source>
        <translation>Volgende &amp;notitie</translation>
    </message>
    <message>
        <source>Previous No&amp;te</source>
        <translation>Vo&amp;rige notitie</translation>
    </message>
    <message>
        <source>All notes are finished. Go to Train to let the model learn from them.</source>
        <translation>Alle notities zijn afgerond. Ga naar Trainen om het model ervan te laten leren.</translation>
    </message>
    <message>
        <source>No other note in the list is left to review.</source>
        <translation>Er is geen andere notitie in de lijst meer te beoordelen.</translation>
    </message>
    <message>
        <source>All links in this note are reviewed. Add any that were missed, then press F to finish it.</source>
        <translation>Alle koppelingen in deze notitie zijn beoordeeld. Voeg gemiste toe en druk dan op F om haar af te ronden.</translation>
    </message>
</context>
<context>
    <name>catscope::NewModelDialog</name>
    <message>
        <source>Start from</source>
        <translation>Beginnen met</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Niets</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Leren van</translation>
    </message>
    <message>
        <source>Notes in files</source>
        <translation>Notities in bestanden</translation>
    </message>
    <message>
        <source>No notes</source>
        <translation>Geen notities</translation>
    </message>
    <message>
        <source>Save a smaller model</source>
        <translation>Kleiner model opslaan</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Nieuw model</translation>
    </message>
    <message>
        <source>What was built</source>
        <translation>Wat er is gebouwd</translation>
    </message>
    <message numerus="yes">
        <source>The new pack will have only the %Ln listed concept(s), with their training.</source>
        <translation>
            <numerusform>Het nieuwe pakket bevat alleen %Ln getoond concept, met zijn training.</numerusform>
            <numerusform>Het nieuwe pakket bevat alleen de %Ln getoonde concepten, met hun training.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a pack that MedCAT loads, from a list of concepts and your own notes.</source>
        <translation>Maak van een lijst met concepten en uw eigen notities een pakket dat MedCAT kan laden.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bouwen</translation>
    </message>
    <message>
        <source>The open model, %1</source>
        <translation>Het geopende model, %1</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln open note(s)</source>
        <translation>
            <numerusform>%Ln geopende notitie</numerusform>
            <numerusform>De %Ln geopende notities</numerusform>
        </translation>
    </message>
    <message>
        <source>S&amp;tart from</source>
        <translation>Begin&amp;nen met</translation>
    </message>
    <message>
        <source>&amp;Concepts</source>
        <translation>&amp;Concepten</translation>
    </message>
    <message>
        <source>Choose a terminology</source>
        <translation>Kies een terminologie</translation>
    </message>
    <message>
        <source>Terminologies (*.csv *.tsv *.xlsx *.obo *.rrf *.RRF *.txt *.gz);;All files (*)</source>
        <translation>Terminologieën (*.csv *.tsv *.xlsx *.obo *.rrf *.RRF *.txt *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>K&amp;olommen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>&amp;UMLS sources</source>
        <translation>&amp;UMLS-bronnen</translation>
    </message>
    <message>
        <source>Code &amp;map</source>
        <translation>Codeta&amp;bel</translation>
    </message>
    <message>
        <source>Choose a map from concepts to codes</source>
        <translation>Kies een tabel van concepten naar codes</translation>
    </message>
    <message>
        <source>Code s&amp;ystem</source>
        <translation>Codes&amp;ysteem</translation>
    </message>
    <message>
        <source>&amp;Reference set</source>
        <translation>&amp;Referentieset</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>&amp;Leren van</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notities</translation>
    </message>
    <message>
        <source>Choose notes</source>
        <translation>Kies notities</translation>
    </message>
    <message>
        <source>&amp;Word vectors</source>
        <translation>&amp;Woordvectoren</translation>
    </message>
    <message>
        <source>Choose word vectors</source>
        <translation>Kies woordvectoren</translation>
    </message>
    <message>
        <source>Word vectors (*.txt *.vec *.bin *.gz);;All files (*)</source>
        <translation>Woordvectoren (*.txt *.vec *.bin *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>s&amp;paCy model</source>
        <translation>s&amp;paCy-model</translation>
    </message>
    <message>
        <source>The folder of the spaCy model</source>
        <translation>De map van het spaCy-model</translation>
    </message>
    <message>
        <source>Save &amp;as</source>
        <translation>Opslaan &amp;als</translation>
    </message>
    <message>
        <source>Save the model as a pack</source>
        <translation>Model opslaan als pakket</translation>
    </message>
    <message>
        <source>Choose a terminology. A table needs the columns cui and name.</source>
        <translation>Kies een terminologie. Een tabel moet de kolommen cui en name hebben.</translation>
    </message>
    <message>
        <source>Write each column as ROLE=HEADING, such as name=str.</source>
        <translation>Schrijf elke kolom als ROL=KOP, zoals name=str.</translation>
    </message>
    <message>
        <source>Choose some notes. The model learns from them what each concept’s context is like.</source>
        <translation>Kies enkele notities. Het model leert daarvan hoe de context van elk concept eruitziet.</translation>
    </message>
    <message>
        <source>Save it under a new name that ends in .zip.</source>
        <translation>Sla het op onder een nieuwe naam die op .zip eindigt.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Kies een andere naam.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Er staat niets op %1.</translation>
    </message>
    <message>
        <source>The model will use the combined linker, which needs no training.</source>
        <translation>Het model gebruikt de combined-linker, die geen training nodig heeft.</translation>
    </message>
    <message>
        <source>The pack will hold single words that occur in %1 or more notes, but no text, name or number.</source>
        <translation>Het pakket bevat losse woorden die in %1 of meer notities voorkomen, maar geen tekst, naam of nummer.</translation>
    </message>
    <message>
        <source>Building a model</source>
        <translation>Model bouwen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Saved %1 and checked it.</source>
        <translation>%1 is opgeslagen en gecontroleerd.</translation>
    </message>
    <message>
        <source>Open the model</source>
        <translation>Model openen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>CSV, XLSX, OBO, MRCONSO.RRF or sct2_Description…</source>
        <translation>CSV, XLSX, OBO, MRCONSO.RRF of sct2_Description…</translation>
    </message>
    <message>
        <source>Optional: other headings, such as cui=code, name=str</source>
        <translation>Optioneel: andere koppen, zoals cui=code, name=str</translation>
    </message>
    <message>
        <source>Language code</source>
        <translation>Taalcode</translation>
    </message>
    <message>
        <source>All, or such as SNOMEDCT_US, MSH</source>
        <translation>Alle, of bijv. SNOMEDCT_US, MSH</translation>
    </message>
    <message>
        <source>Optional: a table of cui and code, or a SNOMED CT map</source>
        <translation>Optioneel: een tabel met cui en code, of een SNOMED CT-mapping</translation>
    </message>
    <message>
        <source>Such as icd10 or opcs4</source>
        <translation>Zoals icd10 of opcs4</translation>
    </message>
    <message>
        <source>Optional: its id, if the file holds several</source>
        <translation>Optioneel: de id, als het bestand er meerdere bevat</translation>
    </message>
    <message>
        <source>Files or a folder</source>
        <translation>Bestanden of een map</translation>
    </message>
    <message>
        <source>Optional: else they are learned from the notes</source>
        <translation>Optioneel: anders worden ze uit de notities geleerd</translation>
    </message>
    <message>
        <source>Optional: matches plurals and misspellings</source>
        <translation>Optioneel: herkent meervouden en spelfouten</translation>
    </message>
    <message>
        <source>A new zip file</source>
        <translation>Een nieuw zipbestand</translation>
    </message>
</context>
<context>
    <name>catscope::NewProjectDialog</name>
    <message>
        <source>Start a project</source>
        <translation>Project starten</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Naam</translation>
    </message>
    <message>
        <source>&amp;Model pack</source>
        <translation>&amp;Modelpakket</translation>
    </message>
    <message>
        <source>Choose a model pack</source>
        <translation>Kies een modelpakket</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>N&amp;otities</translation>
    </message>
    <message>
        <source>Choose notes</source>
        <translation>Kies notities</translation>
    </message>
    <message>
        <source>&amp;Keep it in</source>
        <translation>&amp;Bewaren in</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Kies een map</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Uw naam</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Doel</translation>
    </message>
    <message>
        <source>A project is one file that holds notes and every decision on them.</source>
        <translation>Een project is één bestand met notities en elke beslissing daarover.</translation>
    </message>
    <message>
        <source>Decisions are saved the moment you make them, so they need a file. The notes and the model that are open go into the project.</source>
        <translation>Beslissingen worden opgeslagen zodra u ze neemt en hebben dus een bestand nodig. De geopende notities en het geopende model komen in het project.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Uses the combined linker, which learns from your decisions.</source>
        <translation>Gebruikt de combined-linker, die van uw beslissingen leert.</translation>
    </message>
    <message>
        <source>Keeps the pack’s own linker, and learns nothing.</source>
        <translation>Houdt de eigen linker van het pakket en leert niets.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Er staat niets op %1.</translation>
    </message>
    <message>
        <source>Choose a folder to keep it in.</source>
        <translation>Kies een map om het in te bewaren.</translation>
    </message>
    <message>
        <source>A project with this name is already in that folder.</source>
        <translation>In die map staat al een project met deze naam.</translation>
    </message>
    <message>
        <source>Give the project a name.</source>
        <translation>Geef het project een naam.</translation>
    </message>
    <message>
        <source>Give your name or initials.</source>
        <translation>Vul uw naam of initialen in.</translation>
    </message>
    <message>
        <source>%1 will hold the text of the notes. Only you will be able to read it.</source>
        <translation>%1 zal de tekst van de notities bevatten. Alleen u kunt het lezen.</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Projectnaam</translation>
    </message>
    <message>
        <source>Recorded with each decision</source>
        <translation>Wordt bij elke beslissing vastgelegd</translation>
    </message>
    <message>
        <source>A MedCAT zip file or folder</source>
        <translation>Een zipbestand of map van MedCAT</translation>
    </message>
    <message>
        <source>A file or folder; more can be added later</source>
        <translation>Een bestand of map; later kan er meer bij</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>&amp;Improve the annotations</source>
        <translation>De annotaties ve&amp;rbeteren</translation>
    </message>
    <message>
        <source>&amp;Validate a deployed pack</source>
        <translation>Een ingezet pakket &amp;valideren</translation>
    </message>
</context>
<context>
    <name>catscope::OccurrencesDialog</name>
    <message>
        <source>Places</source>
        <translation>Plaatsen</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Voorgesteld</translation>
    </message>
    <message>
        <source>Apply to the same words</source>
        <translation>Op dezelfde woorden toepassen</translation>
    </message>
    <message>
        <source>Link “%1” to %2 in these places</source>
        <translation>“%1” op deze plaatsen aan %2 koppelen</translation>
    </message>
    <message>
        <source>Mark the link of “%1” to %2 as “%3” in these places</source>
        <translation>De koppeling van “%1” aan %2 op deze plaatsen markeren als “%3”</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Zoeken…</translation>
    </message>
    <message>
        <source>Untick, with Space, each place where it means something else. Places that have a decision are left alone.</source>
        <translation>Vink met Spatie elke plaats uit waar het iets anders betekent. Plaatsen met een beslissing blijven ongewijzigd.</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>&amp;Alles aanvinken</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>&amp;Niets aanvinken</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Toepassen</translation>
    </message>
    <message>
        <source>Searching notes</source>
        <translation>Notities doorzoeken</translation>
    </message>
    <message>
        <source>These words stand undecided nowhere else in the project.</source>
        <translation>Deze woorden staan nergens anders in het project zonder beslissing.</translation>
    </message>
    <message numerus="yes">
        <source>Apply in %Ln place(s)</source>
        <translation>
            <numerusform>Toepassen op %Ln plaats</numerusform>
            <numerusform>Toepassen op %Ln plaatsen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::OptimizePanel</name>
    <message>
        <source>Optimize on</source>
        <translation>Optimaliseren op</translation>
    </message>
    <message>
        <source>The decisions in this project</source>
        <translation>De beslissingen in dit project</translation>
    </message>
    <message>
        <source>Also learn names from the project’s unreviewed notes</source>
        <translation>Ook namen leren uit de onbeoordeelde notities van het project</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>The name’s correct mentions in the notes</source>
        <translation>De juiste vermeldingen van de naam in de notities</translation>
    </message>
    <message>
        <source>Spurious</source>
        <translation>Onterecht</translation>
    </message>
    <message>
        <source>The name’s mentions that should have no link</source>
        <translation>De vermeldingen van de naam die geen koppeling horen te hebben</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Bron</translation>
    </message>
    <message>
        <source>Keep the gain in plain MedCAT</source>
        <translation>De winst behouden in gewoon MedCAT</translation>
    </message>
    <message>
        <source>Optimize fits names, statuses, vectors and settings together for MedCAT’s own linker, and checks the result on held-out notes. Nothing changes until you keep it.</source>
        <translation>Optimaliseren fit namen, statussen, vectoren en instellingen samen voor MedCATs eigen linker, en controleert het resultaat op apart gehouden notities. Er verandert niets totdat u het behoudt.</translation>
    </message>
    <message>
        <source>Annotation file…</source>
        <translation>Annotatiebestand…</translation>
    </message>
    <message>
        <source>Optimize for MedCAT</source>
        <translation>Optimaliseren voor MedCAT</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Rapport exporteren…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerpen</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Versie behouden</translation>
    </message>
    <message>
        <source>Save as pack…</source>
        <translation>Opslaan als pakket…</translation>
    </message>
    <message>
        <source>Optimize on an annotation file</source>
        <translation>Optimaliseren op een annotatiebestand</translation>
    </message>
    <message>
        <source>The annotations in %1</source>
        <translation>De annotaties in %1</translation>
    </message>
    <message>
        <source>Optimizing</source>
        <translation>Optimaliseren</translation>
    </message>
    <message>
        <source>Unreviewed notes</source>
        <translation>Onbeoordeelde notities</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Beslissingen</translation>
    </message>
    <message>
        <source>Added names are words of the notes: read them before you share the pack.</source>
        <translation>Toegevoegde namen zijn woorden uit de notities: lees ze voordat u het pakket deelt.</translation>
    </message>
    <message>
        <source>The model has changed since. Optimize again to keep a result.</source>
        <translation>Het model is sindsdien gewijzigd. Optimaliseer opnieuw om een resultaat te behouden.</translation>
    </message>
</context>
<context>
    <name>catscope::PackCommands</name>
    <message>
        <source>%1 %2.

An approximation leaves that part out, so its links will differ from MedCAT’s.</source>
        <translation>%1 %2.

Een benadering laat dat deel weg, zodat de koppelingen zullen afwijken van die van MedCAT.</translation>
    </message>
    <message>
        <source>Choose its folder…</source>
        <translation>Map ervan kiezen…</translation>
    </message>
    <message>
        <source>The folder of the spaCy model</source>
        <translation>De map van het spaCy-model</translation>
    </message>
    <message>
        <source>Run an approximation</source>
        <translation>Benadering gebruiken</translation>
    </message>
    <message>
        <source>Save the model as a pack</source>
        <translation>Model opslaan als pakket</translation>
    </message>
    <message>
        <source>Added names</source>
        <translation>Toegevoegde namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message numerus="yes">
        <source>The pack will hold %Ln added name(s)</source>
        <translation>
            <numerusform>Het pakket zal %Ln toegevoegde naam bevatten</numerusform>
            <numerusform>Het pakket zal %Ln toegevoegde namen bevatten</numerusform>
        </translation>
    </message>
    <message>
        <source>A name that was learned from a marked span is text from a note, and anyone who has the pack can read it. Check that none identifies a person.</source>
        <translation>Een naam die uit een gemarkeerd fragment is geleerd is tekst uit een notitie, en iedereen met het pakket kan die lezen. Controleer dat geen ervan een persoon identificeert.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Preparing the pack</source>
        <translation>Pakket voorbereiden</translation>
    </message>
    <message>
        <source>MedCAT would load the open pack %1 in place of this file. Choose another name.</source>
        <translation>MedCAT zou het geopende pakket %1 laden in plaats van dit bestand. Kies een andere naam.</translation>
    </message>
    <message>
        <source>Rename the folder and save</source>
        <translation>Map hernoemen en opslaan</translation>
    </message>
    <message>
        <source>Saved %1 and checked it.</source>
        <translation>%1 is opgeslagen en gecontroleerd.</translation>
    </message>
    <message>
        <source>The old folder is now %1.</source>
        <translation>De oude map heet nu %1.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 opslaan</translation>
    </message>
    <message>
        <source>A pack is still being saved, and this would stop that.</source>
        <translation>Er wordt nog een pakket opgeslagen, en dat zou hierdoor stoppen.</translation>
    </message>
    <message>
        <source>Stop saving</source>
        <translation>Opslaan stoppen</translation>
    </message>
    <message>
        <source>The changes to the model are in no pack and no project, and will be lost. To keep them, cancel and choose File &gt; Save Model as Pack.</source>
        <translation>De wijzigingen in het model staan in geen enkel pakket of project en gaan verloren. Om ze te behouden, annuleert u en kiest u Bestand &gt; Model opslaan als pakket.</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Wijzigingen verwerpen</translation>
    </message>
</context>
<context>
    <name>catscope::PassageView</name>
    <message>
        <source>Sentences</source>
        <translation>Zinnen</translation>
    </message>
    <message>
        <source>Chain %1, link %2: %3</source>
        <translation>Keten %1, schakel %2: %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
</context>
<context>
    <name>catscope::PatientEvidenceView</name>
    <message>
        <source>not reviewed</source>
        <translation>niet beoordeeld</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bevestigd</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>betwist</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>afgewezen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijs</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Bewering</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Beoordeling</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Telt mee</translation>
    </message>
    <message>
        <source>Whether the mention counts towards the rule</source>
        <translation>Of de vermelding meetelt voor de regel</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nee</translation>
    </message>
    <message>
        <source>No mention is linked in the notes of patient %1.</source>
        <translation>In de notities van patiënt %1 is geen vermelding gekoppeld.</translation>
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
        <translation>Bepaal wanneer een patiënt als positief telt. De standaard past bij de meeste studies.</translation>
    </message>
    <message>
        <source>Count &amp;past conditions, such as “history of”</source>
        <translation>&amp;Vroegere aandoeningen meetellen, zoals ‘history of’</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Patients by concept set</source>
        <translation>Patiënten per conceptset</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Positive patients</source>
        <translation>Positieve patiënten</translation>
    </message>
    <message>
        <source>Share of all</source>
        <translation>Aandeel van alle</translation>
    </message>
    <message>
        <source>Mentioned, but negative</source>
        <translation>Vermeld, maar negatief</translation>
    </message>
    <message>
        <source>Patients whose mentions are negated, uncertain, about someone else, or too few</source>
        <translation>Patiënten van wie de vermeldingen ontkend of onzeker zijn, over iemand anders gaan of te weinig zijn</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlijnen</translation>
    </message>
    <message>
        <source>Shown to every reviewer beside the note. For example: “Count type 1 and type 2 diabetes. Do not count gestational diabetes or prediabetes.”</source>
        <translation>Wordt elke beoordelaar naast de notitie getoond. Bijvoorbeeld: ‘Tel diabetes type 1 en type 2 mee. Tel zwangerschapsdiabetes en prediabetes niet mee.’</translation>
    </message>
    <message>
        <source>&amp;Mentions needed</source>
        <translation>Vereiste ver&amp;meldingen</translation>
    </message>
    <message>
        <source>More mentions give fewer false positives, and miss more patients.</source>
        <translation>Meer vermeldingen geven minder fout-positieven en missen meer patiënten.</translation>
    </message>
    <message>
        <source>Dates of the notes</source>
        <translation>Datums van de notities</translation>
    </message>
    <message>
        <source>Guidelines for the reviewers</source>
        <translation>Richtlijnen voor de beoordelaars</translation>
    </message>
    <message>
        <source>The default rule</source>
        <translation>De standaardregel</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>Uw eigen regel</translation>
    </message>
    <message>
        <source>Write guidelines, so that all reviewers answer the same question. Then draw a sample.</source>
        <translation>Schrijf richtlijnen, zodat alle beoordelaars dezelfde vraag beantwoorden. Trek daarna een steekproef.</translation>
    </message>
    <message>
        <source>Next, draw a sample of patients to check the rule against.</source>
        <translation>Trek nu een steekproef van patiënten om de regel aan te toetsen.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Patients: %L1. Notes: %L2.</source>
        <translation>Patiënten: %L1. Notities: %L2.</translation>
    </message>
    <message>
        <source>The notes have no patient id, so each counts as one patient. To group them, start a project and choose the patient column when you add them.</source>
        <translation>De notities hebben geen patiënt-id, dus elke telt als één patiënt. Begin om ze te groeperen een project en kies bij het toevoegen de patiëntkolom.</translation>
    </message>
    <message>
        <source>Notes without a date, which the date range leaves out: %L1.</source>
        <translation>Notities zonder datum, die buiten de periode vallen: %L1.</translation>
    </message>
</context>
<context>
    <name>catscope::PatientsPanel</name>
    <message>
        <source>Patients</source>
        <translation>Patiënten</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patiënt</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Bezoeken</translation>
    </message>
    <message>
        <source>No patient matches.</source>
        <translation>Geen patiënt gevonden.</translation>
    </message>
    <message>
        <source>The model has not learned from the test patients.</source>
        <translation>Het model heeft niet van de testpatiënten geleerd.</translation>
    </message>
    <message>
        <source>Search patients</source>
        <translation>Patiënten zoeken</translation>
    </message>
    <message>
        <source>Which patients</source>
        <translation>Welke patiënten</translation>
    </message>
    <message>
        <source>Training patients</source>
        <translation>Trainingspatiënten</translation>
    </message>
    <message>
        <source>Validation patients</source>
        <translation>Validatiepatiënten</translation>
    </message>
    <message>
        <source>Test patients</source>
        <translation>Testpatiënten</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle patiënten</translation>
    </message>
</context>
<context>
    <name>catscope::PhraseListPage</name>
    <message>
        <source>%L1 negated</source>
        <translation>%L1 ontkend</translation>
    </message>
    <message>
        <source>%L1 family</source>
        <translation>%L1 familie</translation>
    </message>
    <message>
        <source>%L1 past</source>
        <translation>%L1 verleden</translation>
    </message>
    <message>
        <source>%L1 hypothetical</source>
        <translation>%L1 hypothetisch</translation>
    </message>
    <message>
        <source>%L1 uncertain</source>
        <translation>%L1 onzeker</translation>
    </message>
    <message>
        <source>Linked phrases</source>
        <translation>Gekoppelde frasen</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fouten</translation>
    </message>
    <message>
        <source>The estimated number of wrong links that are still open</source>
        <translation>Het geschatte aantal foute koppelingen dat nog openstaat</translation>
    </message>
    <message>
        <source>Assertions</source>
        <translation>Beweringen</translation>
    </message>
    <message>
        <source>Return to this page to try again.</source>
        <translation>Keer terug naar deze pagina om het opnieuw te proberen.</translation>
    </message>
    <message>
        <source>Collecting the phrases…</source>
        <translation>Frasen verzamelen…</translation>
    </message>
    <message>
        <source>No links yet. Look at the probable misses.</source>
        <translation>Nog geen koppelingen. Kijk bij Waarschijnlijk gemist.</translation>
    </message>
    <message>
        <source>No phrase matches. Loosen the search.</source>
        <translation>Geen frase past. Verruim de zoekopdracht.</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln note(s)</source>
        <translation>
            <numerusform>in %Ln notitie</numerusform>
            <numerusform>in %Ln notities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln phrase(s) decided, covering %L2% of %L3 links</source>
        <translation>
            <numerusform>%L1 van %Ln frase beslist, goed voor %L2% van %L3 koppelingen</numerusform>
            <numerusform>%L1 van %Ln frasen beslist, goed voor %L2% van %L3 koppelingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Search phrases and concepts</source>
        <translation>Frasen en concepten zoeken</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>All phrases</source>
        <translation>Alle frasen</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Onbeslist</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Beslist</translation>
    </message>
</context>
<context>
    <name>catscope::PhrasePanel</name>
    <message>
        <source>Rejected</source>
        <translation>Afgewezen</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>Gekoppeld aan %1</translation>
    </message>
    <message>
        <source>%1 by an answer in the queue</source>
        <translation>%1 door een antwoord in de wachtrij</translation>
    </message>
    <message>
        <source>Decided by sense</source>
        <translation>Per betekenis beslist</translation>
    </message>
    <message>
        <source>Mentions of the phrase</source>
        <translation>Vermeldingen van de frase</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Beslissing</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Betekenissen</translation>
    </message>
    <message>
        <source>These contexts differ, so each may need its own decision. Switch with ← and →.</source>
        <translation>Deze contexten verschillen, dus elk kan een eigen beslissing nodig hebben. Wissel met ← en →.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepteren</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Afwijzen</translation>
    </message>
    <message>
        <source>Another Concept…</source>
        <translation>Ander concept…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Next Sense</source>
        <translation>Volgende betekenis</translation>
    </message>
    <message>
        <source>Previous Sense</source>
        <translation>Vorige betekenis</translation>
    </message>
    <message>
        <source>Back to the List</source>
        <translation>Terug naar de lijst</translation>
    </message>
    <message>
        <source>Untick All Listed Lines</source>
        <translation>Alle getoonde regels uitvinken</translation>
    </message>
    <message>
        <source>Tick All Listed Lines</source>
        <translation>Alle getoonde regels aanvinken</translation>
    </message>
    <message>
        <source>Select a phrase to see it in context.</source>
        <translation>Kies een frase om die in context te zien.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>To except a line, press Enter, then Space on it.</source>
        <translation>Druk op Enter en dan op Spatie om een regel uit te zonderen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unticked line(s) will stay as the model has them.</source>
        <translation>
            <numerusform>%Ln uitgevinkte regel blijft zoals in het model.</numerusform>
            <numerusform>%Ln uitgevinkte regels blijven zoals in het model.</numerusform>
        </translation>
    </message>
    <message>
        <source>This project validates its pack, so review each link in Annotate.</source>
        <translation>Dit project valideert zijn pakket, dus beoordeel elke koppeling in Annoteren.</translation>
    </message>
    <message>
        <source>X unticks the listed lines. Clear the filter to decide.</source>
        <translation>X vinkt de getoonde regels uit. Wis het filter om te beslissen.</translation>
    </message>
    <message numerus="yes">
        <source>“%1”, %Ln mention(s): %2</source>
        <translation>
            <numerusform>‘%1’, %Ln vermelding: %2</numerusform>
            <numerusform>‘%1’, %Ln vermeldingen: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::PhraseSession</name>
    <message>
        <source>Collecting phrases</source>
        <translation>Frasen verzamelen</translation>
    </message>
    <message>
        <source>Collecting the phrases was cancelled.</source>
        <translation>Het verzamelen van de frasen is geannuleerd.</translation>
    </message>
</context>
<context>
    <name>catscope::PhrasesWorkspace</name>
    <message>
        <source>Linked phrases</source>
        <translation>Gekoppelde frasen</translation>
    </message>
    <message>
        <source>Probable misses</source>
        <translation>Waarschijnlijk gemist</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Wachtrij</translation>
    </message>
    <message>
        <source>The model’s own estimate of its wrong and missing links. It is no measurement: validate on a sample in Study.</source>
        <translation>De eigen schatting van het model van zijn foute en ontbrekende koppelingen. Het is geen meting: valideer op een steekproef in Studie.</translation>
    </message>
    <message>
        <source>Blind review is on</source>
        <translation>Blind beoordelen staat aan</translation>
    </message>
    <message>
        <source>Phrases would show the model’s links. Review in Annotate, or turn blind review off in the project’s settings.</source>
        <translation>Frasen zou de koppelingen van het model tonen. Beoordeel in Annoteren, of zet blind beoordelen uit in de projectinstellingen.</translation>
    </message>
    <message>
        <source>Add some notes</source>
        <translation>Voeg notities toe</translation>
    </message>
    <message>
        <source>Their links are grouped here by phrase, so that one key reviews all repeats.</source>
        <translation>Hun koppelingen staan hier per frase bij elkaar, zodat één toets alle herhalingen beoordeelt.</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln error(s) left</source>
        <translation>
            <numerusform>Nog ongeveer %Ln fout</numerusform>
            <numerusform>Nog ongeveer %Ln fouten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::Plot</name>
    <message>
        <source>Save as %1…</source>
        <translation>Opslaan als %1…</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>Grafiek opslaan</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <translation>Grafiek van %1 tegen %2</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
</context>
<context>
    <name>catscope::ProjectCommands</name>
    <message>
        <source>Recovering the project</source>
        <translation>Project herstellen</translation>
    </message>
    <message>
        <source>Restored the backup.</source>
        <translation>De back-up is hersteld.</translation>
    </message>
    <message>
        <source>Recovered the readable part of the project.</source>
        <translation>Het leesbare deel van het project is hersteld.</translation>
    </message>
</context>
<context>
    <name>catscope::ProjectSession</name>
    <message>
        <source>No backup was made: %1</source>
        <translation>Er is geen back-up gemaakt: %1</translation>
    </message>
    <message>
        <source>Starting the project</source>
        <translation>Project starten</translation>
    </message>
    <message>
        <source>Started the project</source>
        <translation>Project gestart</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Ongedaan gemaakt: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Opnieuw gedaan: %1</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Opnieuw doen</translation>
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
        <translation>Overslaan (Spatie)</translation>
    </message>
    <message>
        <source>Open the note (Enter)</source>
        <translation>Notitie openen (Enter)</translation>
    </message>
    <message>
        <source>S and D add a word at the start and at the end; with Shift they remove one.</source>
        <translation>S en D voegen een woord toe aan het begin en het eind; met Shift halen ze er een weg.</translation>
    </message>
    <message>
        <source>A link that may be wrong</source>
        <translation>Een koppeling die fout kan zijn</translation>
    </message>
    <message>
        <source>A mention that may be missed</source>
        <translation>Een vermelding die gemist kan zijn</translation>
    </message>
    <message>
        <source>A link that may be too short</source>
        <translation>Een koppeling die te kort kan zijn</translation>
    </message>
    <message>
        <source>An assertion that may be wrong</source>
        <translation>Een bewering die fout kan zijn</translation>
    </message>
    <message>
        <source>Your earlier answer here differs from another on the same words</source>
        <translation>Uw eerdere antwoord hier verschilt van een ander over dezelfde woorden</translation>
    </message>
    <message numerus="yes">
        <source>bears on %Ln mention(s)</source>
        <translation>
            <numerusform>raakt %Ln vermelding</numerusform>
            <numerusform>raakt %Ln vermeldingen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of “%2”: is it %3 here?</source>
        <translation>%1 van ‘%2’: is het hier %3?</translation>
    </message>
    <message>
        <source>Does “%1” mention a concept here?</source>
        <translation>Vermeldt ‘%1’ hier een concept?</translation>
    </message>
    <message>
        <source>Does “%1” mean %2 here?</source>
        <translation>Betekent ‘%1’ hier %2?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>No, only %1</source>
        <translation>Nee, alleen %1</translation>
    </message>
    <message>
        <source>No mention</source>
        <translation>Geen vermelding</translation>
    </message>
    <message>
        <source>Yes, choose it</source>
        <translation>Ja, kiezen</translation>
    </message>
    <message>
        <source>Another concept</source>
        <translation>Ander concept</translation>
    </message>
    <message>
        <source>Yes, %1</source>
        <translation>Ja, %1</translation>
    </message>
    <message>
        <source>No, %1</source>
        <translation>Nee, %1</translation>
    </message>
</context>
<context>
    <name>catscope::QueuePage</name>
    <message>
        <source>Start a project…</source>
        <translation>Project beginnen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Roll &amp;back</source>
        <translation>&amp;Terugdraaien</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Uw antwoorden</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwoord</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Gecorrigeerd</translation>
    </message>
    <message>
        <source>The other mentions that the answer changed</source>
        <translation>De andere vermeldingen die het antwoord heeft veranderd</translation>
    </message>
    <message>
        <source>Your answers and their effects appear here. Undo takes one back.</source>
        <translation>Hier verschijnen uw antwoorden en hun effect. Ongedaan maken neemt er een terug.</translation>
    </message>
    <message>
        <source>Returns to the model from before the last refit. Your decisions stay.</source>
        <translation>Keert terug naar het model van vóór de laatste fit. Uw beslissingen blijven.</translation>
    </message>
    <message numerus="yes">
        <source>The queue is on: %Ln answer(s) given</source>
        <translation>
            <numerusform>De wachtrij staat aan: %Ln antwoord gegeven</numerusform>
            <numerusform>De wachtrij staat aan: %Ln antwoorden gegeven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) given</source>
        <translation>
            <numerusform>%Ln antwoord gegeven</numerusform>
            <numerusform>%Ln antwoorden gegeven</numerusform>
        </translation>
    </message>
    <message>
        <source>This project validates its pack</source>
        <translation>Dit project valideert zijn pakket</translation>
    </message>
    <message>
        <source>No answer may change the model or its links, so the queue is off. Review the notes in Annotate, or draw a sample in Study.</source>
        <translation>Geen antwoord mag het model of zijn koppelingen veranderen, dus de wachtrij staat uit. Beoordeel de notities in Annoteren, of trek een steekproef in Studie.</translation>
    </message>
    <message>
        <source>Answer the questions that correct the most</source>
        <translation>Beantwoord de vragen die het meest corrigeren</translation>
    </message>
    <message>
        <source>Each answer is saved the moment you give it, so the queue needs a project file.</source>
        <translation>Elk antwoord wordt meteen opgeslagen, dus de wachtrij heeft een projectbestand nodig.</translation>
    </message>
    <message>
        <source>No question is left</source>
        <translation>Er is geen vraag meer</translation>
    </message>
    <message>
        <source>No further answer is expected to correct anything. Save the model, or measure its accuracy on a sample in Study.</source>
        <translation>Van verdere antwoorden is geen correctie te verwachten. Sla het model op, of meet de nauwkeurigheid op een steekproef in Studie.</translation>
    </message>
    <message>
        <source>Choosing the first question…</source>
        <translation>De eerste vraag kiezen…</translation>
    </message>
    <message>
        <source>The queue is off</source>
        <translation>De wachtrij staat uit</translation>
    </message>
    <message>
        <source>Each answer also applies to the other mentions of its phrase.</source>
        <translation>Elk antwoord geldt ook voor de andere vermeldingen van de frase.</translation>
    </message>
    <message numerus="yes">
        <source>The last answer corrected %Ln other mention(s).</source>
        <translation>
            <numerusform>Het laatste antwoord heeft %Ln andere vermelding gecorrigeerd.</numerusform>
            <numerusform>Het laatste antwoord heeft %Ln andere vermeldingen gecorrigeerd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer supports %Ln other mention(s).</source>
        <translation>
            <numerusform>Het laatste antwoord ondersteunt %Ln andere vermelding.</numerusform>
            <numerusform>Het laatste antwoord ondersteunt %Ln andere vermeldingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last answer changed no other mention.</source>
        <translation>Het laatste antwoord heeft geen andere vermelding veranderd.</translation>
    </message>
    <message>
        <source>No mention</source>
        <translation>Geen vermelding</translation>
    </message>
    <message>
        <source>The model is learning from your decisions…</source>
        <translation>Het model leert van uw beslissingen…</translation>
    </message>
    <message>
        <source>The model has learned from your decisions.</source>
        <translation>Het model heeft van uw beslissingen geleerd.</translation>
    </message>
    <message>
        <source>The model learns in the background.</source>
        <translation>Het model leert op de achtergrond.</translation>
    </message>
    <message>
        <source>Background learning is off in the project’s settings.</source>
        <translation>Leren op de achtergrond staat uit in de projectinstellingen.</translation>
    </message>
</context>
<context>
    <name>catscope::QueueSession</name>
    <message>
        <source>Estimating errors</source>
        <translation>Fouten schatten</translation>
    </message>
    <message>
        <source>Estimating the errors was cancelled.</source>
        <translation>Het schatten van de fouten is geannuleerd.</translation>
    </message>
</context>
<context>
    <name>catscope::ReadOptionsForm</name>
    <message>
        <source>Encoding</source>
        <translation>Codering</translation>
    </message>
    <message>
        <source>Quote marks</source>
        <translation>Aanhalingstekens</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Enclose cells</source>
        <translation>Omsluiten cellen</translation>
    </message>
    <message>
        <source>Are text</source>
        <translation>Zijn tekst</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Werkblad</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Werkblad</translation>
    </message>
    <message>
        <source>S&amp;kip invalid records</source>
        <translation>&amp;Ongeldige records overslaan</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codering</translation>
    </message>
    <message>
        <source>&amp;Quote marks</source>
        <translation>Aan&amp;halingstekens</translation>
    </message>
    <message>
        <source>All with the same columns</source>
        <translation>Alle met dezelfde kolommen</translation>
    </message>
</context>
<context>
    <name>catscope::RecoveryDialog</name>
    <message>
        <source>Recover from</source>
        <translation>Herstellen uit</translation>
    </message>
    <message>
        <source>Recover the project</source>
        <translation>Het project herstellen</translation>
    </message>
    <message>
        <source>The backup of %1</source>
        <translation>De back-up van %1</translation>
    </message>
    <message>
        <source>The notes and decisions that can still be read</source>
        <translation>De notities en beslissingen die nog leesbaar zijn</translation>
    </message>
    <message>
        <source>There is no backup. Catscope can keep everything that is still intact, and says what was lost.</source>
        <translation>Er is geen back-up. Catscope kan alles bewaren wat nog intact is, en meldt wat verloren is.</translation>
    </message>
    <message>
        <source>A backup is whole, but lacks the decisions made after it. The readable part has the latest decisions, but lacks whatever was damaged.</source>
        <translation>Een back-up is volledig, maar mist latere beslissingen. Het leesbare deel heeft de nieuwste beslissingen, maar mist wat beschadigd is.</translation>
    </message>
    <message>
        <source>The project is damaged</source>
        <translation>Het project is beschadigd</translation>
    </message>
    <message>
        <source>The damaged file is kept in the backup folder.</source>
        <translation>Het beschadigde bestand blijft bewaard in de back-upmap.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Herstellen</translation>
    </message>
</context>
<context>
    <name>catscope::RefitSession</name>
    <message>
        <source>The model was not refitted: %1</source>
        <translation>Het model is niet opnieuw gefit: %1</translation>
    </message>
    <message>
        <source>Learning from your decisions</source>
        <translation>Leren van uw beslissingen</translation>
    </message>
</context>
<context>
    <name>catscope::RegressionPanel</name>
    <message>
        <source>Pinned cases</source>
        <translation>Vastgezette gevallen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Verwacht</translation>
    </message>
    <message>
        <source>Model in use</source>
        <translation>Model in gebruik</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Losmaken</translation>
    </message>
    <message>
        <source>Pin a decision, under Mentions or in Annotate. Every later version is checked against it.</source>
        <translation>Zet een beslissing vast, onder Vermeldingen of in Annoteren. Elke latere versie wordt eraan getoetst.</translation>
    </message>
    <message numerus="yes">
        <source>This model version fails %Ln pinned case(s). See Diff, under Errors.</source>
        <translation>
            <numerusform>Deze modelversie faalt bij %Ln vastgezet geval. Zie Fouten &gt; Vergelijking.</numerusform>
            <numerusform>Deze modelversie faalt bij %Ln vastgezette gevallen. Zie Fouten &gt; Vergelijking.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Slaagt</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Faalt</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>niet %1</translation>
    </message>
</context>
<context>
    <name>catscope::RelationDetails</name>
    <message>
        <source>Clues</source>
        <translation>Aanwijzingen</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Aanwijzing</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Bijdrage</translation>
    </message>
    <message>
        <source>To the log-odds of the relation</source>
        <translation>Aan de log-odds van de relatie</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Around the cause</source>
        <translation>Rond de oorzaak</translation>
    </message>
    <message>
        <source>Around the effect</source>
        <translation>Rond het effect</translation>
    </message>
    <message>
        <source>The ten best each way</source>
        <translation>De tien beste per richting</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijs</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graaf</translation>
    </message>
    <message>
        <source>G switches between the two</source>
        <translation>G wisselt tussen de twee</translation>
    </message>
    <message>
        <source>Select a relation</source>
        <translation>Selecteer een relatie</translation>
    </message>
    <message>
        <source>%1. No window of the notes has the two together; these chains suggest it.</source>
        <translation>%1. De twee staan in geen enkel venster van de notities samen; deze ketens wijzen erop.</translation>
    </message>
    <message numerus="yes">
        <source>Together in %Ln note(s).</source>
        <translation>
            <numerusform>Samen in %Ln notitie.</numerusform>
            <numerusform>Samen in %Ln notities.</numerusform>
        </translation>
    </message>
    <message>
        <source>Causal association %L1.</source>
        <translation>Causale associatie %L1.</translation>
    </message>
    <message>
        <source>Probability %L1, after training on this pair.</source>
        <translation>Kans %L1, na training op dit paar.</translation>
    </message>
    <message>
        <source>Probability %L1.</source>
        <translation>Kans %L1.</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Associatie</translation>
    </message>
    <message>
        <source>How often and how near; score %L1</source>
        <translation>Hoe vaak en hoe dichtbij; score %L1</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Context</translation>
    </message>
    <message>
        <source>The words around the two</source>
        <translation>De woorden rond de twee</translation>
    </message>
    <message>
        <source>Transitivity</source>
        <translation>Transitiviteit</translation>
    </message>
    <message>
        <source>Their relations with third concepts</source>
        <translation>Hun relaties met derde concepten</translation>
    </message>
    <message>
        <source>Precedent</source>
        <translation>Precedent</translation>
    </message>
    <message>
        <source>Their labels in other pairs</source>
        <translation>Hun labels in andere paren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Base rate; the opposite direction</source>
        <translation>Basiskans; de omgekeerde richting</translation>
    </message>
</context>
<context>
    <name>catscope::RelationTables</name>
    <message>
        <source>Relations</source>
        <translation>Relaties</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Associatie</translation>
    </message>
    <message>
        <source>The causal association score</source>
        <translation>De score voor causale associatie</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>Hypotheses</source>
        <translation>Hypothesen</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Steun</translation>
    </message>
    <message>
        <source>Its probability, summed over its chains</source>
        <translation>De kans, opgeteld over de ketens</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Via</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Unverified suggestions from text: pairs that never stand together, but that chains of relations lead to.</source>
        <translation>Ongeverifieerde voorstellen uit tekst: paren die nooit samen staan, maar waar ketens van relaties naartoe leiden.</translation>
    </message>
    <message>
        <source>The best %L1 are listed; search or export for the rest.</source>
        <translation>De beste %L1 worden getoond; zoek of exporteer voor de rest.</translation>
    </message>
    <message>
        <source>Nothing matches. Loosen the search.</source>
        <translation>Niets gevonden. Zoek ruimer.</translation>
    </message>
    <message>
        <source>No two concepts of these types stand together. Choose more types or a wider window.</source>
        <translation>Er staan geen twee concepten van deze typen samen. Kies meer typen of een breder venster.</translation>
    </message>
    <message>
        <source>No chain leads to a new pair. For chains, some type must be allowed as both cause and effect.</source>
        <translation>Geen keten leidt naar een nieuw paar. Voor ketens moet een type zowel oorzaak als effect mogen zijn.</translation>
    </message>
    <message>
        <source>Hypotheses take a trained model. Confirm and reject some relations, then retrain.</source>
        <translation>Voor hypothesen is een getraind model nodig. Bevestig enkele relaties, wijs er enkele af en hertrain.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bevestigd</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Afgewezen</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>ongeverifieerd</translation>
    </message>
    <message>
        <source>annotated</source>
        <translation>geannoteerd</translation>
    </message>
    <message>
        <source>not annotated</source>
        <translation>niet geannoteerd</translation>
    </message>
    <message>
        <source>Search by concept name or id</source>
        <translation>Zoeken op conceptnaam of id</translation>
    </message>
</context>
<context>
    <name>catscope::RelationsWorkspace</name>
    <message>
        <source>Choose what to seek…</source>
        <translation>Kies wat u zoekt…</translation>
    </message>
    <message>
        <source>Sort by the Next Column</source>
        <translation>Sorteren op volgende kolom</translation>
    </message>
    <message>
        <source>Evidence or Graph</source>
        <translation>Bewijs of graaf</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Hertrainen</translation>
    </message>
    <message>
        <source>1  Confirm</source>
        <translation>1  Bevestigen</translation>
    </message>
    <message>
        <source>2  Reject</source>
        <translation>2  Afwijzen</translation>
    </message>
    <message>
        <source>0  Clear</source>
        <translation>0  Wissen</translation>
    </message>
    <message>
        <source>Add notes to find relations in</source>
        <translation>Voeg notities toe om relaties in te zoeken</translation>
    </message>
    <message>
        <source>Relations are sought among the concepts that are linked in your notes.</source>
        <translation>Relaties worden gezocht tussen de concepten die in uw notities zijn gekoppeld.</translation>
    </message>
    <message>
        <source>Find what causes or treats what</source>
        <translation>Ontdek wat wat veroorzaakt of behandelt</translation>
    </message>
    <message>
        <source>Concepts that stand near each other in the notes are paired and ranked. Confirm and reject a few pairs, and a model learns from them and proposes pairs that no note has together.</source>
        <translation>Concepten die in de notities dicht bij elkaar staan, worden gepaard en gerangschikt. Bevestig enkele paren en wijs er enkele af: een model leert daarvan en stelt paren voor die in geen enkele notitie samen staan.</translation>
    </message>
    <message>
        <source>Finding relations</source>
        <translation>Relaties zoeken</translation>
    </message>
    <message>
        <source>Export the relations and hypotheses, as .csv or .graphml</source>
        <translation>De relaties en hypothesen exporteren, als .csv of .graphml</translation>
    </message>
    <message>
        <source>CSV or GraphML (*.csv *.graphml)</source>
        <translation>CSV of GraphML (*.csv *.graphml)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 is opgeslagen.</translation>
    </message>
    <message>
        <source>The project has changed since</source>
        <translation>Het project is sindsdien gewijzigd</translation>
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
        <translation>Voor</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Steekproef</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Fixed and broken</source>
        <translation>Hersteld en bedorven</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Moet zijn</translation>
    </message>
    <message>
        <source>The wrong link</source>
        <translation>De foute koppeling</translation>
    </message>
    <message>
        <source>By concept</source>
        <translation>Per concept</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Per type</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Names added</source>
        <translation>Nieuwe namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Link counts</source>
        <translation>Aantal koppelingen</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Na</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Versie behouden</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerpen</translation>
    </message>
    <message>
        <source>Train for it</source>
        <translation>Daarvoor trainen</translation>
    </message>
    <message>
        <source>Notes trained on</source>
        <translation>Notities in training</translation>
    </message>
    <message>
        <source>Score on unseen notes</source>
        <translation>Score op ongeziene notities</translation>
    </message>
    <message>
        <source>No link became right or wrong.</source>
        <translation>Geen koppeling is goed of fout geworden.</translation>
    </message>
    <message>
        <source>These concepts have no types.</source>
        <translation>Deze concepten hebben geen typen.</translation>
    </message>
    <message>
        <source>No name was added.</source>
        <translation>Er is geen naam toegevoegd.</translation>
    </message>
    <message>
        <source>No concept’s link count on the unlabelled notes collapses or explodes.</source>
        <translation>In de ongelabelde notities daalt of stijgt het aantal koppelingen bij geen enkel concept sterk.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Leercurve</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>Rapport exporteren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>The %1 linker does clearly better on the same unseen notes: F1 %2 against %3.</source>
        <translation>De linker %1 doet het duidelijk beter op dezelfde ongeziene notities: F1 %2 tegen %3.</translation>
    </message>
    <message>
        <source>Most errors are links that should not be there. This linker seldom unlearns those unless you terminate them; the combined linker can.</source>
        <translation>De meeste fouten zijn koppelingen die er niet horen. Deze linker leert die zelden af, tenzij u ze uitsluit; de gecombineerde linker kan dat wel.</translation>
    </message>
    <message>
        <source>Only Catscope runs it.</source>
        <translation>Alleen Catscope kan hem uitvoeren.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisie</translation>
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
        <translation>F1, 95%-bovengrens</translation>
    </message>
    <message>
        <source>F1, lower 95% bound</source>
        <translation>F1, 95%-ondergrens</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Hersteld</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Bedorven</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>geen koppeling</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Rapport exporteren</translation>
    </message>
    <message>
        <source>JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)</source>
        <translation>JSON, met de woorden van elke fout (*.json);;CSV van de scores (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 is opgeslagen.</translation>
    </message>
</context>
<context>
    <name>catscope::ReviewActions</name>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>The link is right.</source>
        <translation>De koppeling is juist.</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorrect</translation>
    </message>
    <message>
        <source>The link is wrong here.</source>
        <translation>De koppeling is hier fout.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>These words never mean this concept (MedCATtrainer’s “terminate”).</source>
        <translation>Deze woorden betekenen nooit dit concept (‘terminate’ in MedCATtrainer).</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternatief</translation>
    </message>
    <message>
        <source>Another concept is meant: choose it.</source>
        <translation>Er is een ander concept bedoeld: kies dat.</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevant</translation>
    </message>
    <message>
        <source>Of no interest; leave it out of training.</source>
        <translation>Niet van belang; buiten de training laten.</translation>
    </message>
    <message>
        <source>Clear the Decision</source>
        <translation>Beslissing wissen</translation>
    </message>
    <message>
        <source>Link These Words…</source>
        <translation>Deze woorden koppelen…</translation>
    </message>
    <message>
        <source>Link these words (A)</source>
        <translation>Woorden koppelen (A)</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Opmerking…</translation>
    </message>
    <message>
        <source>Relate to Another Link</source>
        <translation>Relateren aan andere koppeling</translation>
    </message>
    <message>
        <source>Pin as Regression Case</source>
        <translation>Vastzetten als regressiegeval</translation>
    </message>
    <message>
        <source>Confirm or reject this link first.</source>
        <translation>Bevestig deze koppeling eerst, of wijs die af.</translation>
    </message>
    <message>
        <source>Pinned. Every later version is checked against this decision.</source>
        <translation>Vastgezet. Elke latere versie wordt aan deze beslissing getoetst.</translation>
    </message>
    <message>
        <source>End a Word Later</source>
        <translation>Een woord later eindigen</translation>
    </message>
    <message>
        <source>End a Word Earlier</source>
        <translation>Een woord eerder eindigen</translation>
    </message>
    <message>
        <source>Start a Word Earlier</source>
        <translation>Een woord eerder beginnen</translation>
    </message>
    <message>
        <source>Start a Word Later</source>
        <translation>Een woord later beginnen</translation>
    </message>
    <message>
        <source>Apply to the Same Words Everywhere…</source>
        <translation>Overal op dezelfde woorden toepassen…</translation>
    </message>
    <message>
        <source>Accept All That Remain</source>
        <translation>Alle overige accepteren</translation>
    </message>
    <message>
        <source>Reject All That Remain</source>
        <translation>Alle overige afwijzen</translation>
    </message>
    <message>
        <source>Note Is Finished</source>
        <translation>Notitie is klaar</translation>
    </message>
    <message>
        <source>Next Value of %1</source>
        <translation>Volgende waarde van %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Afgerond</translation>
    </message>
    <message>
        <source>Finish note (F)</source>
        <translation>Afronden (F)</translation>
    </message>
    <message>
        <source>Saving decisions</source>
        <translation>Beslissingen opslaan</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Opmerking bij %1</translation>
    </message>
    <message>
        <source>Relating %1: now select the other link and press L again.</source>
        <translation>%1 relateren: selecteer nu de andere koppeling en druk nogmaals op L.</translation>
    </message>
    <message>
        <source>No relation was made.</source>
        <translation>Er is geen relatie gemaakt.</translation>
    </message>
    <message>
        <source>How does %1 relate to %2?</source>
        <translation>Wat is de relatie van %1 tot %2?</translation>
    </message>
    <message>
        <source>Decide on this link first.</source>
        <translation>Beslis eerst over deze koppeling.</translation>
    </message>
    <message numerus="yes">
        <source>Decide on the %Ln open link(s) first, or accept them all with %1.</source>
        <translation>
            <numerusform>Beslis eerst over %Ln open koppeling, of accepteer ze allemaal met %1.</numerusform>
            <numerusform>Beslis eerst over %Ln open koppelingen, of accepteer ze allemaal met %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>catscope::SamplePage</name>
    <message>
        <source>Sample</source>
        <translation>Steekproef</translation>
    </message>
    <message>
        <source>Draw patients at random for people to review. Comparing their answers with the model’s gives its accuracy.</source>
        <translation>Trek willekeurig patiënten die mensen beoordelen. Hun antwoorden vergelijken met die van het model geeft de nauwkeurigheid ervan.</translation>
    </message>
    <message>
        <source>&amp;Locked: the model never learns from these patients</source>
        <translation>Ver&amp;grendeld: het model leert nooit van deze patiënten</translation>
    </message>
    <message>
        <source>&amp;Blind: hide the model’s links in their notes</source>
        <translation>&amp;Blind: de koppelingen van het model in hun notities verbergen</translation>
    </message>
    <message>
        <source>&amp;Draw the sample</source>
        <translation>Steekproef &amp;trekken</translation>
    </message>
    <message>
        <source>Remove the sample…</source>
        <translation>Steekproef verwijderen…</translation>
    </message>
    <message>
        <source>The model sorts the patients into these groups, and each is sampled separately. The scores are weighted back to all patients. The interval of sensitivity is wider than the margin, as a few missed patients can hide among many unflagged ones. To narrow it, review more of those.</source>
        <translation>Het model deelt de patiënten in deze groepen in, en uit elke wordt apart getrokken. De scores worden teruggewogen naar alle patiënten. Het interval van de sensitiviteit is breder dan de marge, omdat enkele gemiste patiënten tussen veel ongemarkeerde kunnen zitten. Beoordeel er daarvan meer om het te versmallen.</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Steekproef</translation>
    </message>
    <message>
        <source>Steps 4 and 5 use the sample that is chosen here.</source>
        <translation>Stap 4 en 5 gebruiken de steekproef die hier is gekozen.</translation>
    </message>
    <message>
        <source>&amp;Margin of error</source>
        <translation>Fout&amp;marge</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval of PPV and NPV. A smaller one takes more reviews.</source>
        <translation>De halve breedte van het 95%-interval van PPV en NPV. Een kleinere vraagt meer beoordelingen.</translation>
    </message>
    <message>
        <source>Expected &amp;accuracy</source>
        <translation>Verwachte &amp;nauwkeurigheid</translation>
    </message>
    <message>
        <source>Your guess of how often the model is right. It only sets the size.</source>
        <translation>Uw schatting van hoe vaak het model gelijk heeft. Die bepaalt alleen de omvang.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed draws the same patients.</source>
        <translation>Dezelfde startwaarde trekt dezelfde patiënten.</translation>
    </message>
    <message>
        <source>Not drawn yet</source>
        <translation>Nog niet getrokken</translation>
    </message>
    <message>
        <source>Adjust the margin until the number of patients is one that you can review, then draw the sample.</source>
        <translation>Pas de marge aan totdat u het aantal patiënten kunt beoordelen, en trek dan de steekproef.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s), locked</source>
        <translation>
            <numerusform>%Ln patiënt, vergrendeld</numerusform>
            <numerusform>%Ln patiënten, vergrendeld</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patiënt</numerusform>
            <numerusform>%Ln patiënten</numerusform>
        </translation>
    </message>
    <message>
        <source>The sample is drawn. Next, divide it among the reviewers, or review it yourself.</source>
        <translation>De steekproef is getrokken. Verdeel die nu over de beoordelaars, of beoordeel zelf.</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>Nieuwe steekproef</translation>
    </message>
    <message>
        <source>&amp;Draw it again with these settings</source>
        <translation>Opnieuw &amp;trekken met deze instellingen</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Steekproef %1</translation>
    </message>
    <message>
        <source>Waiting for the notes to be linked…</source>
        <translation>Wachten tot de notities zijn gekoppeld…</translation>
    </message>
    <message>
        <source>Open the project’s model pack to draw a sample.</source>
        <translation>Open het modelpakket van het project om een steekproef te trekken.</translation>
    </message>
    <message>
        <source>Patients to review: %1</source>
        <translation>Te beoordelen patiënten: %1</translation>
    </message>
    <message>
        <source>Drawn. Patients: %L1. Notes: %L2.</source>
        <translation>Getrokken. Patiënten: %L1. Notities: %L2.</translation>
    </message>
    <message>
        <source>To review. Patients: %L1. Notes: %L2.</source>
        <translation>Te beoordelen. Patiënten: %L1. Notities: %L2.</translation>
    </message>
    <message>
        <source>Patients left out, as the model has learned from them: %L1.</source>
        <translation>Weggelaten patiënten van wie het model heeft geleerd: %L1.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groep</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patiënten</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Te beoordelen</translation>
    </message>
    <message>
        <source>Another seed draws other patients, so most of the finished reviews leave the validation. To add patients, keep the seed and raise the sizes.</source>
        <translation>Een andere startwaarde trekt andere patiënten, zodat de meeste afgeronde beoordelingen uit de validatie vallen. Houd de startwaarde en verhoog de omvang om patiënten toe te voegen.</translation>
    </message>
    <message>
        <source>Draw other patients</source>
        <translation>Andere patiënten trekken</translation>
    </message>
    <message>
        <source>Remove “%1”? Its reviews stay, and the model may then learn from its notes.</source>
        <translation>‘%1’ verwijderen? De beoordelingen blijven, en het model mag dan van deze notities leren.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Changing the sample</source>
        <translation>Steekproef wijzigen</translation>
    </message>
</context>
<context>
    <name>catscope::SettingsDialog</name>
    <message>
        <source>Project name</source>
        <translation>Projectnaam</translation>
    </message>
    <message>
        <source>Recorded with each decision</source>
        <translation>Wordt bij elke beslissing vastgelegd</translation>
    </message>
    <message>
        <source>One task a line, such as
Negation: Affirmed, Negated
Experiencer: Patient, Family, Other</source>
        <translation>Eén taak per regel, zoals
Ontkenning: Bevestigd, Ontkend
Betrokkene: Patiënt, Familie, Ander</translation>
    </message>
    <message>
        <source>Such as: causes, treats</source>
        <translation>Zoals: veroorzaakt, behandelt</translation>
    </message>
    <message>
        <source>Rules that extend the built-in ones; see the manual under Assertions</source>
        <translation>Regels die de ingebouwde aanvullen; zie ‘Assertions’ in de handleiding</translation>
    </message>
    <message>
        <source>CUIs or concept names, with commas or line breaks between them</source>
        <translation>CUI’s of conceptnamen, gescheiden door komma’s of regeleinden</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>This is a work file. The study sets the annotator, the filter and blind review.</source>
        <translation>Dit is een werkbestand. De studie bepaalt de annotator, het filter en blind beoordelen.</translation>
    </message>
    <message>
        <source>The concept sets are the filter. Change them in Study, step 1.</source>
        <translation>De conceptsets zijn het filter. Wijzig ze in Studie, stap 1.</translation>
    </message>
    <message>
        <source>The model has no types.</source>
        <translation>Het model heeft geen typen.</translation>
    </message>
    <message>
        <source>Assertion rules</source>
        <translation>Assertieregels</translation>
    </message>
    <message>
        <source>The task “%1” needs a name, a colon and its values, as in “Negation: Affirmed, Negated”.</source>
        <translation>De taak “%1” moet een naam, een dubbele punt en waarden hebben, zoals in “Ontkenning: Bevestigd, Ontkend”.</translation>
    </message>
    <message>
        <source>“%1” has made decisions in this project. Is “%2” another annotator, who reviews independently, or a new name for the same one?</source>
        <translation>‘%1’ heeft in dit project beslissingen genomen. Is ‘%2’ een andere annotator, die onafhankelijk beoordeelt, of een nieuwe naam voor dezelfde?</translation>
    </message>
    <message>
        <source>&amp;Another annotator</source>
        <translation>&amp;Andere annotator</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Hernoemen</translation>
    </message>
    <message>
        <source>Changed the project’s settings</source>
        <translation>Projectinstellingen gewijzigd</translation>
    </message>
</context>
<context>
    <name>catscope::ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Select the Next or Previous Word</source>
        <translation>Volgend of vorig woord selecteren</translation>
    </message>
    <message>
        <source>Grow or Shrink the Selection by a Word</source>
        <translation>Selectie een woord groter of kleiner maken</translation>
    </message>
    <message>
        <source>…by a Character</source>
        <translation>…een teken</translation>
    </message>
    <message>
        <source>Back to the Note</source>
        <translation>Terug naar de notitie</translation>
    </message>
    <message>
        <source>In a note</source>
        <translation>In een notitie</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Overal</translation>
    </message>
    <message>
        <source>In Relations</source>
        <translation>In Relaties</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Toets</translation>
    </message>
</context>
<context>
    <name>catscope::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>%1 linker</source>
        <translation>%1-linker</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Geen model</translation>
    </message>
    <message>
        <source>blind, %L1 marked</source>
        <translation>blind, %L1 gemarkeerd</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>%L1 van %L2 beoordeeld</translation>
    </message>
    <message>
        <source>no project</source>
        <translation>geen project</translation>
    </message>
    <message>
        <source>saved  ·  annotator: %1</source>
        <translation>opgeslagen  ·  annotator: %1</translation>
    </message>
</context>
<context>
    <name>catscope::StudyResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>One row for every patient. Reviewers’ answers override the model. Select a cell to see its evidence.</source>
        <translation>Eén rij per patiënt. De antwoorden van beoordelaars gaan voor het model. Kies een cel om het bewijs te zien.</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Patiënt zoeken</translation>
    </message>
    <message>
        <source>Patients to show</source>
        <translation>Te tonen patiënten</translation>
    </message>
    <message>
        <source>Export the patient &amp;table…</source>
        <translation>Patiënten&amp;tabel exporteren…</translation>
    </message>
    <message>
        <source>Export the patient table</source>
        <translation>Patiëntentabel exporteren</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv)</source>
        <translation>Tabellen (*.xlsx *.csv)</translation>
    </message>
    <message>
        <source>XLSX or CSV, by the suffix of the name. It has all patients, whatever is shown here.</source>
        <translation>XLSX of CSV, volgens de extensie. De tabel bevat alle patiënten, wat hier ook wordt getoond.</translation>
    </message>
    <message>
        <source>Export the re&amp;port…</source>
        <translation>Ra&amp;pport exporteren…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Rapport exporteren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webpagina’s (*.html)</translation>
    </message>
    <message>
        <source>The model, sets, rule, sample, agreement and scores. It has no text of the notes.</source>
        <translation>Het model, de sets, de regel, de steekproef, de overeenstemming en de scores. Het bevat geen tekst uit de notities.</translation>
    </message>
    <message>
        <source>Export the &amp;mentions…</source>
        <translation>Ver&amp;meldingen exporteren…</translation>
    </message>
    <message>
        <source>Export the mentions</source>
        <translation>Vermeldingen exporteren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>One row for each mention, in the columns of OMOP’s NOTE_NLP. It quotes the notes.</source>
        <translation>Eén rij per vermelding, in de kolommen van OMOP’s NOTE_NLP. De tabel citeert de notities.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Geëxporteerd</translation>
    </message>
    <message>
        <source>Hand over the table together with the report, which says how it was made and how accurate it is.</source>
        <translation>Lever de tabel samen met het rapport, dat zegt hoe die is gemaakt en hoe nauwkeurig die is.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln patient(s)</source>
        <translation>
            <numerusform>%Ln patiënt</numerusform>
            <numerusform>%Ln patiënten</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the patient table for the statistician, and the report with its accuracy.</source>
        <translation>Exporteer de patiëntentabel voor de statisticus, en het rapport met de nauwkeurigheid.</translation>
    </message>
    <message>
        <source>You can export the table now, but its accuracy is unknown until you have done steps 3 to 5.</source>
        <translation>U kunt de tabel nu exporteren, maar de nauwkeurigheid is pas bekend na stap 3 tot en met 5.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patiënt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notities</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle patiënten</translation>
    </message>
    <message>
        <source>Positive for any set</source>
        <translation>Positief voor minstens één set</translation>
    </message>
    <message>
        <source>Negative for all sets</source>
        <translation>Negatief voor alle sets</translation>
    </message>
    <message>
        <source>Positive for %1</source>
        <translation>Positief voor %1</translation>
    </message>
    <message>
        <source>Patient table</source>
        <translation>Patiëntentabel</translation>
    </message>
    <message>
        <source>Waiting for the notes to be linked…</source>
        <translation>Wachten tot de notities zijn gekoppeld…</translation>
    </message>
    <message>
        <source>No patient matches. Change the search or the filter.</source>
        <translation>Geen patiënt past. Wijzig de zoekopdracht of het filter.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln patient(s)</source>
        <translation>
            <numerusform>%L1 van %Ln patiënt</numerusform>
            <numerusform>%L1 van %Ln patiënten</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden until reviewed</source>
        <translation>verborgen tot de beoordeling</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s)</source>
        <translation>
            <numerusform>%Ln vermelding</numerusform>
            <numerusform>%Ln vermeldingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Answered as unclear</source>
        <translation>Beantwoord als onduidelijk</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijs</translation>
    </message>
    <message>
        <source>Select a cell to see its evidence.</source>
        <translation>Kies een cel om het bewijs te zien.</translation>
    </message>
    <message>
        <source>Evidence for patient %1</source>
        <translation>Bewijs voor patiënt %1</translation>
    </message>
    <message>
        <source>Evidence for patient %1: %2</source>
        <translation>Bewijs voor patiënt %1: %2</translation>
    </message>
    <message>
        <source>Blind review hides the model’s links until this patient is reviewed and adjudicated. You can turn it off in step 3 or in the project’s settings.</source>
        <translation>Blind beoordelen verbergt de koppelingen van het model totdat deze patiënt is beoordeeld en een eindoordeel heeft. U kunt het uitzetten in stap 3 of in de projectinstellingen.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschreven</translation>
    </message>
</context>
<context>
    <name>catscope::StudyReviewPanel</name>
    <message>
        <source>Notes of this patient</source>
        <translation>Notities van deze patiënt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bewijs</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notitie</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Bewering</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlijnen</translation>
    </message>
    <message>
        <source>Study questions</source>
        <translation>Vragen van de studie</translation>
    </message>
    <message>
        <source>Next patient</source>
        <translation>Volgende patiënt</translation>
    </message>
    <message>
        <source>Next Patient</source>
        <translation>Volgende patiënt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Note %L1 of %L2</source>
        <translation>Notitie %L1 van %L2</translation>
    </message>
    <message>
        <source>Does patient %1 have:</source>
        <translation>Heeft patiënt %1:</translation>
    </message>
    <message>
        <source>%L1 of %L2 patients answered</source>
        <translation>%L1 van %L2 patiënten beantwoord</translation>
    </message>
    <message>
        <source>All patients are answered and saved. Close this file and send it back.</source>
        <translation>Alle patiënten zijn beantwoord en opgeslagen. Sluit dit bestand en stuur het terug.</translation>
    </message>
    <message>
        <source>All patients of the sample are answered. Go on in Study.</source>
        <translation>Alle patiënten van de steekproef zijn beantwoord. Ga verder in Studie.</translation>
    </message>
    <message>
        <source>No to the rest, next (%1)</source>
        <translation>De rest Nee, volgende (%1)</translation>
    </message>
    <message>
        <source>Next patient (%1)</source>
        <translation>Volgende patiënt (%1)</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>afgewezen</translation>
    </message>
    <message>
        <source>To finish a note (F), first link its mentions (A).</source>
        <translation>Koppel eerst de vermeldingen (A) om een notitie af te ronden (F).</translation>
    </message>
    <message>
        <source>No mention of these sets is linked.</source>
        <translation>Geen vermelding van deze sets is gekoppeld.</translation>
    </message>
</context>
<context>
    <name>catscope::StudySession</name>
    <message>
        <source>Drawing the sample</source>
        <translation>Steekproef trekken</translation>
    </message>
    <message>
        <source>Updating the study</source>
        <translation>Studie bijwerken</translation>
    </message>
</context>
<context>
    <name>catscope::StudyWorkspace</name>
    <message>
        <source>Update now</source>
        <translation>Nu bijwerken</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Continue the review</source>
        <translation>Beoordeling voortzetten</translation>
    </message>
    <message>
        <source>Steps of the study</source>
        <translation>Stappen van de studie</translation>
    </message>
    <message>
        <source>Updating the figures…</source>
        <translation>Cijfers bijwerken…</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>De cijfers zijn verouderd.</translation>
    </message>
    <message>
        <source>This is the work file of %1</source>
        <translation>Dit is het werkbestand van %1</translation>
    </message>
    <message>
        <source>Review its patients in Annotate, then send this file back. The study’s steps and results are in the project that it came from.</source>
        <translation>Beoordeel de patiënten in Annoteren en stuur dit bestand dan terug. De stappen en resultaten van de studie staan in het project waar het uit komt.</translation>
    </message>
    <message>
        <source>Now add the notes of the study</source>
        <translation>Voeg nu de notities van de studie toe</translation>
    </message>
    <message>
        <source>Open a MedCAT model pack</source>
        <translation>Open een MedCAT-modelpakket</translation>
    </message>
    <message>
        <source>A study finds the patients who have a condition, and measures how accurate that is. It needs a model pack and notes. If a patient has several notes, choose the column of patient ids when you add them.</source>
        <translation>Een studie vindt de patiënten met een aandoening en meet hoe nauwkeurig dat is. Er zijn een modelpakket en notities voor nodig. Heeft een patiënt meerdere notities, kies dan bij het toevoegen de kolom met patiënt-id’s.</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>niet begonnen</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>bezig</translation>
    </message>
    <message>
        <source>done</source>
        <translation>klaar</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>Na stap %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Volgende: %1</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Naar stap %1</translation>
    </message>
    <message>
        <source>First draw a sample</source>
        <translation>Trek eerst een steekproef</translation>
    </message>
    <message>
        <source>First define a concept set</source>
        <translation>Definieer eerst een conceptset</translation>
    </message>
    <message>
        <source>This step needs step %1.</source>
        <translation>Deze stap vereist stap %1.</translation>
    </message>
</context>
<context>
    <name>catscope::Table</name>
    <message>
        <source>undefined</source>
        <translation>onbepaald</translation>
    </message>
</context>
<context>
    <name>catscope::TableImportDialog</name>
    <message>
        <source>Import preview</source>
        <translation>Importvoorbeeld</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importeren</translation>
    </message>
    <message>
        <source>(find by heading)</source>
        <translation>(zoeken op kop)</translation>
    </message>
</context>
<context>
    <name>catscope::Timeline</name>
    <message>
        <source>Visits</source>
        <translation>Bezoeken</translation>
    </message>
</context>
<context>
    <name>catscope::Tour</name>
    <message>
        <source>Correct a link</source>
        <translation>Corrigeren</translation>
    </message>
    <message>
        <source>This is a demonstration with invented notes. The sister’s “MS” is linked wrongly: press 4 and choose Multiple sclerosis.</source>
        <translation>Dit is een demonstratie met verzonnen notities. De “MS” van de zus is fout gekoppeld: druk op 4 en kies Multiple sclerosis.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>Here the type changed the winner. Unfold “Numbers and plots” to compare concept and type similarity.</source>
        <translation>Hier veranderde het type de winnaar. Vouw “Getallen en grafieken” uit om concept- en typegelijkenis te vergelijken.</translation>
    </message>
    <message>
        <source>Assign a type</source>
        <translation>Type toekennen</translation>
    </message>
    <message>
        <source>Some concepts have no type. Choose “Assign by rule”, match the name *anaesthetic, and give them Medicine.</source>
        <translation>Sommige concepten hebben geen type. Kies “Toekennen via regel”, zoek op de naam *anaesthetic en geef ze Medicine.</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Afleiden</translation>
    </message>
    <message>
        <source>That type’s vectors are now stale. Choose “Derive type vectors” to bring them up to date.</source>
        <translation>De vectoren van dat type zijn nu verouderd. Kies “Typevectoren afleiden” om ze bij te werken.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Choose “Train” to learn from your decisions, then keep the version. File &gt; New Model makes a model of your own.</source>
        <translation>Kies “Trainen” om van uw beslissingen te leren en behoud dan de versie. Met Bestand &gt; Nieuw model maakt u een eigen model.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Laat zien</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 van %2 · %3</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
</context>
<context>
    <name>catscope::TrainWorkspace</name>
    <message>
        <source>Versions</source>
        <translation>Versies</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versie</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>See the effect before you keep it</source>
        <translation>Bekijk het effect voordat u het behoudt</translation>
    </message>
    <message>
        <source>Train makes a new version of the model, and scores the training on notes that it has not seen. Fit the mix finds out whether types help. Nothing changes until you keep the result.</source>
        <translation>Trainen maakt een nieuwe versie van het model en scoort de training op notities die het niet heeft gezien. Mix fitten zoekt uit of typen helpen. Er verandert niets totdat u het resultaat behoudt.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evalueren</translation>
    </message>
    <message>
        <source>Fit the mix</source>
        <translation>Mix fitten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelijken</translation>
    </message>
    <message>
        <source>Use this version</source>
        <translation>Versie gebruiken</translation>
    </message>
    <message>
        <source>Save as pack…</source>
        <translation>Opslaan als pakket…</translation>
    </message>
    <message>
        <source>The pack as it was opened</source>
        <translation>Het pakket zoals het is geopend</translation>
    </message>
    <message>
        <source>The model changed in the meantime, so this run was stopped. Please repeat it.</source>
        <translation>Het model is intussen gewijzigd, dus deze run is gestopt. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Trying other linkers</source>
        <translation>Andere linkers proberen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evalueren</translation>
    </message>
    <message>
        <source>Fitting the mix</source>
        <translation>Mix fitten</translation>
    </message>
    <message>
        <source>These annotations could not be used, and were left out.</source>
        <translation>Deze annotaties waren niet bruikbaar en zijn weggelaten.</translation>
    </message>
</context>
<context>
    <name>catscope::TrainingForm</name>
    <message>
        <source>Learn from</source>
        <translation>Leren van</translation>
    </message>
    <message>
        <source>This project’s decisions</source>
        <translation>Beslissingen van dit project</translation>
    </message>
    <message>
        <source>An annotation file</source>
        <translation>Een annotatiebestand</translation>
    </message>
    <message>
        <source>This project’s notes (self-supervised)</source>
        <translation>Projectnotities (zelflerend)</translation>
    </message>
    <message>
        <source>A file of notes (self-supervised)</source>
        <translation>Notitiebestand (zelflerend)</translation>
    </message>
    <message>
        <source>Check on</source>
        <translation>Toetsen op</translation>
    </message>
    <message>
        <source>A held-out fifth of the notes</source>
        <translation>Een apart gehouden vijfde</translation>
    </message>
    <message>
        <source>Five folds, each in turn</source>
        <translation>Vijf delen, om de beurt</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>&amp;Leren van</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Choose what to train on</source>
        <translation>Kies waarop u traint</translation>
    </message>
    <message>
        <source>&amp;Check on</source>
        <translation>&amp;Toetsen op</translation>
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
        <translation>Opties</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochs</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Keep to the concept filters</source>
        <translation>Conceptfilters toepassen</translation>
    </message>
    <message>
        <source>Those of the pack, the project and the file.</source>
        <translation>Die van het pakket, het project en het bestand.</translation>
    </message>
    <message>
        <source>Reset counts</source>
        <translation>Aantallen herstellen</translation>
    </message>
    <message>
        <source>Sets the count of each annotated concept to 100, so that well-trained ones can still move.</source>
        <translation>Zet het aantal van elk geannoteerd concept op 100, zodat goed getrainde concepten nog kunnen veranderen.</translation>
    </message>
    <message>
        <source>Penalize competing concepts</source>
        <translation>Concurrerende concepten afstraffen</translation>
    </message>
    <message>
        <source>A right link also counts against the other concepts of its name.</source>
        <translation>Een juiste koppeling telt ook tegen de andere concepten met die naam.</translation>
    </message>
    <message>
        <source>Train from false positives</source>
        <translation>Trainen op fout-positieven</translation>
    </message>
    <message>
        <source>A link at a span that nobody marked counts as wrong. Only in finished notes.</source>
        <translation>Een koppeling op een fragment dat niemand heeft gemarkeerd telt als fout. Alleen in afgeronde notities.</translation>
    </message>
    <message>
        <source>Repeat decisions already learned</source>
        <translation>Geleerde beslissingen herhalen</translation>
    </message>
    <message>
        <source>Otherwise no decision is counted twice.</source>
        <translation>Anders telt geen enkele beslissing twee keer.</translation>
    </message>
    <message>
        <source>Allow mostly new concepts</source>
        <translation>Overwegend nieuwe concepten toestaan</translation>
    </message>
    <message>
        <source>Otherwise a file is refused if the model lacks most of its concepts.</source>
        <translation>Anders wordt een bestand geweigerd als het model de meeste concepten ervan mist.</translation>
    </message>
    <message>
        <source>Evaluate on training notes too</source>
        <translation>Ook op trainingsnotities evalueren</translation>
    </message>
    <message>
        <source>Otherwise Evaluate leaves out the notes that the model was trained on.</source>
        <translation>Anders laat de evaluatie de notities weg waarop het model is getraind.</translation>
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
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>Apply to the model</source>
        <translation>Op model toepassen</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Middelpunt</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Scherpte</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Drempel</translation>
    </message>
    <message>
        <source>Train for this linker first, under Train.</source>
        <translation>Train eerst voor deze linker, onder Trainen.</translation>
    </message>
    <message>
        <source>Links that change are marked in the note. The model stays as it is until you apply.</source>
        <translation>Koppelingen die veranderen, worden in de notitie gemarkeerd. Het model blijft zoals het is totdat u toepast.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) in this note would change.</source>
        <translation>
            <numerusform>%Ln koppeling in deze notitie zou veranderen.</numerusform>
            <numerusform>%Ln koppelingen in deze notitie zouden veranderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No type has vectors yet: derive them under Types.</source>
        <translation>Nog geen enkel type heeft vectoren: leid ze af onder Typen.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeComboBox</name>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
</context>
<context>
    <name>catscope::TypeEffectsPanel</name>
    <message>
        <source>Effect by type</source>
        <translation>Effect per type</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Vermeldingen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Hersteld</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Bedorven</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gelijke standen</translation>
    </message>
    <message>
        <source>Ties at the 0.99 cap under two-step</source>
        <translation>Gelijke standen op het maximum van 0,99 onder two-step</translation>
    </message>
    <message>
        <source>Mentions of the type</source>
        <translation>Vermeldingen van het type</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Concept margin</source>
        <translation>Conceptmarge</translation>
    </message>
    <message>
        <source>Type margin</source>
        <translation>Typemarge</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Per type</translation>
    </message>
    <message>
        <source>A margin is the lead of the gold concept, or else of the chosen one, over its best rival. Types can help at the top left, and harm at the bottom right.</source>
        <translation>Een marge is de voorsprong van het referentieconcept, of anders het gekozen concept, op zijn beste concurrent. Typen kunnen linksboven helpen en rechtsonder schaden.</translation>
    </message>
    <message>
        <source>Scoring mentions</source>
        <translation>Vermeldingen scoren</translation>
    </message>
    <message>
        <source>The model’s links are hidden in blind review.</source>
        <translation>Bij blind beoordelen zijn de koppelingen van het model verborgen.</translation>
    </message>
    <message>
        <source>Add documents with ambiguous names under Annotate.</source>
        <translation>Voeg onder Annoteren documenten met dubbelzinnige namen toe.</translation>
    </message>
    <message>
        <source>Derive type vectors first.</source>
        <translation>Leid eerst typevectoren af.</translation>
    </message>
    <message>
        <source>Same link</source>
        <translation>Zelfde koppeling</translation>
    </message>
    <message>
        <source>Changed, no decision</source>
        <translation>Gewijzigd, zonder beslissing</translation>
    </message>
    <message>
        <source>Wrong either way</source>
        <translation>In beide gevallen fout</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Geen type</translation>
    </message>
    <message numerus="yes">
        <source>Types change %L1 of %Ln ambiguous mention(s): %L2 fixed, %L3 broken, %L4 wrong either way, %L5 without a decision.</source>
        <translation>
            <numerusform>Typen veranderen %L1 van %Ln dubbelzinnige vermelding: %L2 hersteld, %L3 verslechterd, %L4 in beide gevallen fout, %L5 zonder beslissing.</numerusform>
            <numerusform>Typen veranderen %L1 van %Ln dubbelzinnige vermeldingen: %L2 hersteld, %L3 verslechterd, %L4 in beide gevallen fout, %L5 zonder beslissing.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ties at the 0.99 cap: %1 with types, %2 without.</source>
        <translation>Gelijke standen op het maximum van 0,99: %1 met typen, %2 zonder.</translation>
    </message>
    <message>
        <source>The project has more; reviewed notes were taken first.</source>
        <translation>Het project heeft er meer; beoordeelde notities gingen voor.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeList</name>
    <message>
        <source>Select several with Shift to tick them at once.</source>
        <translation>Selecteer er meer met Shift om ze tegelijk aan te vinken.</translation>
    </message>
</context>
<context>
    <name>catscope::TypePlots</name>
    <message>
        <source>Concepts in the type’s vector</source>
        <translation>Concepten in de vector van het type</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Voorbeelden</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Aandeel</translation>
    </message>
    <message>
        <source>Open the concept</source>
        <translation>Concept openen</translation>
    </message>
    <message>
        <source>No trained concept has this type.</source>
        <translation>Geen getraind concept heeft dit type.</translation>
    </message>
    <message>
        <source>First principal component</source>
        <translation>Eerste hoofdcomponent</translation>
    </message>
    <message>
        <source>Second principal component</source>
        <translation>Tweede hoofdcomponent</translation>
    </message>
    <message>
        <source>Train some concepts to map them.</source>
        <translation>Train enkele concepten om ze in kaart te brengen.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Opbouw</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kaart</translation>
    </message>
    <message>
        <source>Do types help?</source>
        <translation>Helpen typen?</translation>
    </message>
    <message>
        <source>Next type</source>
        <translation>Volgend type</translation>
    </message>
    <message>
        <source>Type before</source>
        <translation>Vorig type</translation>
    </message>
    <message>
        <source>Train for the type-sequence or combined linker to see which types follow which.</source>
        <translation>Train voor de typevolgorde-linker of de gecombineerde linker om te zien welke typen op elkaar volgen.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Overgangen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Mapping concepts</source>
        <translation>Concepten in kaart brengen</translation>
    </message>
    <message>
        <source>Other concepts</source>
        <translation>Andere concepten</translation>
    </message>
    <message>
        <source>Concepts of the selected type</source>
        <translation>Concepten van het geselecteerde type</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Geselecteerd</translation>
    </message>
    <message>
        <source>Trained concepts, up to the %L1 with most examples. Click one, or a type, to select it.</source>
        <translation>Getrainde concepten, hoogstens de %L1 met de meeste voorbeelden. Klik op een concept of type om het te selecteren.</translation>
    </message>
</context>
<context>
    <name>catscope::TypeSimilarityPanel</name>
    <message>
        <source>Most confusable pairs of types</source>
        <translation>Meest verwarbare typeparen</translation>
    </message>
    <message>
        <source>Confusable type</source>
        <translation>Verwarbaar type</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Met</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Gelijkenis</translation>
    </message>
    <message>
        <source>Shared names</source>
        <translation>Gedeelde namen</translation>
    </message>
    <message>
        <source>Names that have a candidate of each type</source>
        <translation>Namen met een kandidaat van elk type</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Other type</source>
        <translation>Ander type</translation>
    </message>
    <message>
        <source>Derive type vectors to compare them.</source>
        <translation>Leid typevectoren af om ze te vergelijken.</translation>
    </message>
    <message>
        <source>Show all types, not only those of the most confusable pairs</source>
        <translation>Alle typen tonen, niet alleen die van de meest verwarbare paren</translation>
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
        <translation>Type</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepten</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Voorbeelden</translation>
    </message>
    <message>
        <source>The examples behind its vectors</source>
        <translation>De voorbeelden achter de vectoren</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vectoren</translation>
    </message>
    <message>
        <source>This model has no types. Assign some by rule or from a file.</source>
        <translation>Dit model heeft geen typen. Ken ze toe via een regel of uit een bestand.</translation>
    </message>
    <message>
        <source>Assign by rule…</source>
        <translation>Toekennen via regel…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Uit bestand…</translation>
    </message>
    <message>
        <source>Derive type vectors</source>
        <translation>Typevectoren afleiden</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Hernoemen…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Samenvoegen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nieuw…</translation>
    </message>
    <message>
        <source>%L1 without a type</source>
        <translation>%L1 zonder type</translation>
    </message>
    <message numerus="yes">
        <source>Deriving would bring %Ln type(s) up to date.</source>
        <translation>
            <numerusform>Afleiden zou %Ln type bijwerken.</numerusform>
            <numerusform>Afleiden zou %Ln typen bijwerken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deriving would replace the directly trained vectors of %Ln type(s).</source>
        <translation>
            <numerusform>Afleiden zou de rechtstreeks getrainde vectoren van %Ln type vervangen.</numerusform>
            <numerusform>Afleiden zou de rechtstreeks getrainde vectoren van %Ln typen vervangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The context linker ignores types. Try two-step under Annotate, or fit it under Train.</source>
        <translation>De contextlinker negeert typen. Probeer tweestaps onder Annoteren, of fit die onder Trainen.</translation>
    </message>
    <message>
        <source>A type’s vectors are the mean of its concepts’, weighted by their examples.</source>
        <translation>De vectoren van een type zijn het gemiddelde van die van zijn concepten, gewogen naar hun voorbeelden.</translation>
    </message>
    <message>
        <source>The name of the new type</source>
        <translation>De naam van het nieuwe type</translation>
    </message>
    <message>
        <source>Its id, which the pack and its output will use</source>
        <translation>De id, die het pakket en de uitvoer ervan gebruiken</translation>
    </message>
    <message>
        <source>Changing the model</source>
        <translation>Model wijzigen</translation>
    </message>
    <message>
        <source>The type’s new name</source>
        <translation>De nieuwe naam van het type</translation>
    </message>
    <message>
        <source>Move the concepts of %1 into this type, and delete it:</source>
        <translation>De concepten van %1 naar dit type verplaatsen en het oude type wissen:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Samenvoegen</translation>
    </message>
    <message>
        <source>Assign types from a file</source>
        <translation>Typen toekennen uit een bestand</translation>
    </message>
    <message>
        <source>Tables of cui and type_id, MRSTY, semantic groups (*.csv *.tsv *.xlsx *.rrf *.RRF *.txt *.gz);;All files (*)</source>
        <translation>Tabellen met cui en type_id, MRSTY, semantische groepen (*.csv *.tsv *.xlsx *.rrf *.RRF *.txt *.gz);;Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Concept id</source>
        <translation>Concept-id</translation>
    </message>
    <message>
        <source>Type id</source>
        <translation>Type-id</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Typenaam</translation>
    </message>
    <message>
        <source>Assigning types</source>
        <translation>Typen toekennen</translation>
    </message>
    <message>
        <source>Deriving type vectors</source>
        <translation>Typevectoren afleiden</translation>
    </message>
    <message>
        <source>No trained concept has a type, so there is nothing to derive from. Assign types, or train first.</source>
        <translation>Geen getraind concept heeft een type, dus er valt niets af te leiden. Ken eerst typen toe of train eerst.</translation>
    </message>
</context>
<context>
    <name>catscope::ValidationPage</name>
    <message>
        <source>Of the true cases, the share that the model finds</source>
        <translation>Het deel van de echte gevallen dat het model vindt</translation>
    </message>
    <message>
        <source>Of the non-cases, the share that it leaves unflagged</source>
        <translation>Het deel van de niet-gevallen dat het ongemarkeerd laat</translation>
    </message>
    <message>
        <source>Of those that it flags, the share that are true cases</source>
        <translation>Het deel echte gevallen onder de gemarkeerde</translation>
    </message>
    <message>
        <source>Of those that it does not flag, the share of non-cases</source>
        <translation>Het deel niet-gevallen onder de ongemarkeerde</translation>
    </message>
    <message>
        <source>The harmonic mean of sensitivity and PPV</source>
        <translation>Het harmonisch gemiddelde van sensitiviteit en PPV</translation>
    </message>
    <message>
        <source>not reachable</source>
        <translation>niet haalbaar</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>bereikt</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validatie</translation>
    </message>
    <message>
        <source>How well the model and the rule agree with the reviewers, weighted to all patients, with 95% confidence intervals.</source>
        <translation>Hoe goed het model en de regel met de beoordelaars overeenkomen, gewogen naar alle patiënten, met 95%-betrouwbaarheidsintervallen.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Scores by concept set</source>
        <translation>Scores per conceptset</translation>
    </message>
    <message>
        <source>Scores of the set</source>
        <translation>Scores van de set</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betekenis</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Gebaseerd op</translation>
    </message>
    <message>
        <source>Enlarge the sample…</source>
        <translation>Steekproef vergroten…</translation>
    </message>
    <message>
        <source>The model’s errors</source>
        <translation>Fouten van het model</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patiënt</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Het model</translation>
    </message>
    <message>
        <source>No error among the reviewed patients. In blind review, disputed ones are listed after adjudication.</source>
        <translation>Geen fout bij de beoordeelde patiënten. Bij blind beoordelen verschijnen betwiste patiënten na het eindoordeel.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maten</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Needs the model</source>
        <translation>Vereist het model</translation>
    </message>
    <message>
        <source>Open the project’s model pack to compute the scores.</source>
        <translation>Open het modelpakket van het project om de scores te berekenen.</translation>
    </message>
    <message>
        <source>Awaits reviews</source>
        <translation>Wacht op beoordelingen</translation>
    </message>
    <message>
        <source>The scores appear once patients are reviewed in step 4.</source>
        <translation>De scores verschijnen zodra in stap 4 patiënten zijn beoordeeld.</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Voorlopig</translation>
    </message>
    <message>
        <source>These scores are provisional: finish the review of the sample in step 4.</source>
        <translation>Deze scores zijn voorlopig: rond de beoordeling van de steekproef af in stap 4.</translation>
    </message>
    <message>
        <source>These scores use the majority’s answers: adjudicate the disagreements in step 4.</source>
        <translation>Deze scores gebruiken de antwoorden van de meerderheid: beslecht de verschillen in stap 4.</translation>
    </message>
    <message>
        <source>Scores are ready</source>
        <translation>Scores zijn klaar</translation>
    </message>
    <message>
        <source>If an interval is too wide, enlarge the sample. Otherwise go on to the results.</source>
        <translation>Is een interval te breed, vergroot dan de steekproef. Ga anders door naar de resultaten.</translation>
    </message>
    <message>
        <source>More patients needed for ± %L1</source>
        <translation>Extra patiënten voor ± %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2 patients reviewed. True positives: %L3; false positives: %L4; false negatives: %L5.</source>
        <translation>%L1 van %L2 patiënten beoordeeld. Terecht positief: %L3; fout-positief: %L4; fout-negatief: %L5.</translation>
    </message>
    <message numerus="yes">
        <source>%1: there are no scores at this level, because %Ln patient(s) answered Yes, such as %2, have finished notes in which no mention is linked. The annotator must link the mentions or reopen the notes.</source>
        <translation>
            <numerusform>%1: op dit niveau zijn er geen scores, omdat %Ln met Ja beantwoorde patiënt, zoals %2, afgeronde notities zonder gekoppelde vermelding heeft. De annotator moet de vermeldingen koppelen of de notities heropenen.</numerusform>
            <numerusform>%1: op dit niveau zijn er geen scores, omdat %Ln met Ja beantwoorde patiënten, zoals %2, afgeronde notities zonder gekoppelde vermelding hebben. De annotator moet de vermeldingen koppelen of de notities heropenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level counts only patients whose notes are all finished, with every mention linked.</source>
        <translation>Dit niveau telt alleen patiënten van wie alle notities zijn afgerond, met elke vermelding gekoppeld.</translation>
    </message>
    <message>
        <source>The scores are undefined until each group of the sample has a reviewed patient.</source>
        <translation>De scores zijn ongedefinieerd totdat elke groep van de steekproef een beoordeelde patiënt heeft.</translation>
    </message>
    <message>
        <source>Left out as unclear: %L1.</source>
        <translation>Weggelaten als onduidelijk: %L1.</translation>
    </message>
    <message>
        <source>Left out, as the model has learned from them: %L1.</source>
        <translation>Weggelaten, omdat het model van hen heeft geleerd: %L1.</translation>
    </message>
    <message>
        <source>flags wrongly</source>
        <translation>markeert ten onrechte</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>mist</translation>
    </message>
    <message>
        <source>The model’s errors (%L1)</source>
        <translation>Fouten van het model (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>Add about %Ln patient(s) to the sample? All finished reviews stay.</source>
        <translation>
            <numerusform>Ongeveer %Ln patiënt aan de steekproef toevoegen? Alle afgeronde beoordelingen blijven.</numerusform>
            <numerusform>Ongeveer %Ln patiënten aan de steekproef toevoegen? Alle afgeronde beoordelingen blijven.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add patients</source>
        <translation>Patiënten toevoegen</translation>
    </message>
</context>
<context>
    <name>catscope::VisitView</name>
    <message>
        <source>As recorded</source>
        <translation>Zoals vastgelegd</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Diagnoses: untick one to do without it</source>
        <translation>Diagnosen: vink uit om er een weg te laten</translation>
    </message>
    <message>
        <source>Ranked drugs</source>
        <translation>Gerangschikte geneesmiddelen</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Geneesmiddel</translation>
    </message>
    <message>
        <source>Those in bold are recommended: their probability is over 0.3.</source>
        <translation>De vetgedrukte worden aanbevolen: hun kans is groter dan 0,3.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeven</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijziging</translation>
    </message>
    <message>
        <source>Since the diagnoses were changed.</source>
        <translation>Sinds de diagnosen zijn gewijzigd.</translation>
    </message>
    <message>
        <source>What moved the drug</source>
        <translation>Invloeden op het geneesmiddel</translation>
    </message>
    <message>
        <source>Diagnosis or earlier visit</source>
        <translation>Diagnose of eerder bezoek</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>The probability, less what it would be without this.</source>
        <translation>De kans, min wat die zonder dit zou zijn.</translation>
    </message>
    <message>
        <source>This visit has no diagnosis.</source>
        <translation>Dit bezoek heeft geen diagnose.</translation>
    </message>
    <message>
        <source>This visit has no drug.</source>
        <translation>Dit bezoek heeft geen geneesmiddel.</translation>
    </message>
    <message>
        <source>There is no diagnosis and no earlier visit.</source>
        <translation>Er is geen diagnose en geen eerder bezoek.</translation>
    </message>
    <message>
        <source>Train or open a model to rank the drugs.</source>
        <translation>Train of open een model om de geneesmiddelen te rangschikken.</translation>
    </message>
    <message>
        <source>Visit %L1 of %L2, on %3</source>
        <translation>Bezoek %L1 van %L2, op %3</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Toegevoegd: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>What moved %1</source>
        <translation>Invloeden op %1</translation>
    </message>
    <message>
        <source>Add a diagnosis</source>
        <translation>Diagnose toevoegen</translation>
    </message>
</context>
<context>
    <name>catscope::VisitsDialog</name>
    <message>
        <source>Only drugs started in a visit’s &amp;first 24 hours</source>
        <translation>Alleen geneesmiddelen gestart in de &amp;eerste 24 uur van een bezoek</translation>
    </message>
    <message>
        <source>Read visits</source>
        <translation>Bezoeken lezen</translation>
    </message>
    <message>
        <source>This project’s notes</source>
        <translation>Notities van dit project</translation>
    </message>
    <message>
        <source>Read the visits</source>
        <translation>Bezoeken lezen</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patiënt</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Bezoek</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschrijving</translation>
    </message>
    <message>
        <source>(one a date)</source>
        <translation>(één per datum)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(geen)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Kiezen…</translation>
    </message>
    <message>
        <source>Each row holds one code. Its kind is a word such as “diagnosis” or “drug”.</source>
        <translation>Elke rij bevat één code. De soort is een woord zoals “diagnosis” of “drug”.</translation>
    </message>
    <message>
        <source>Types that are diagnoses</source>
        <translation>Typen die diagnosen zijn</translation>
    </message>
    <message>
        <source>Types that are drugs</source>
        <translation>Typen die geneesmiddelen zijn</translation>
    </message>
    <message>
        <source>Not needed if notes have names such as p17_2024-03-01</source>
        <translation>Niet nodig als notities namen hebben zoals p17_2024-03-01</translation>
    </message>
    <message>
        <source>&amp;Table of name, patient and date</source>
        <translation>&amp;Tabel met naam, patiënt en datum</translation>
    </message>
    <message>
        <source>Choose the table of the notes</source>
        <translation>Kies de tabel van de notities</translation>
    </message>
    <message>
        <source>A patient’s notes of one date are a visit. Rejected and negated links are left out.</source>
        <translation>De notities van een patiënt op één datum vormen een bezoek. Afgewezen en ontkende koppelingen worden weggelaten.</translation>
    </message>
    <message>
        <source>Hierarchy of diagnoses</source>
        <translation>Hiërarchie van diagnosen</translation>
    </message>
    <message>
        <source>Hierarchy of drugs</source>
        <translation>Hiërarchie van geneesmiddelen</translation>
    </message>
    <message>
        <source>Whichever fits the codes</source>
        <translation>Wat bij de codes past</translation>
    </message>
    <message>
        <source>The model’s is-a links</source>
        <translation>Is-een-koppelingen van het model</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>A table of code and parent…</source>
        <translation>Een tabel met code en parent…</translation>
    </message>
    <message>
        <source>Choose a table of code and parent</source>
        <translation>Kies een tabel met code en parent</translation>
    </message>
    <message>
        <source>Hierarchy of &amp;diagnoses</source>
        <translation>Hiërarchie van &amp;diagnosen</translation>
    </message>
    <message>
        <source>Hierarchy of d&amp;rugs</source>
        <translation>Hiërarchie van &amp;geneesmiddelen</translation>
    </message>
    <message>
        <source>&amp;Map of drug codes</source>
        <translation>&amp;Omzetting geneesmiddelcodes</translation>
    </message>
    <message>
        <source>Choose a map of drug codes</source>
        <translation>Kies een omzettabel voor geneesmiddelcodes</translation>
    </message>
    <message>
        <source>Dates such &amp;as 03/04/2020</source>
        <translation>Datums zo&amp;als 03/04/2020</translation>
    </message>
    <message>
        <source>Fewest &amp;visits with a code</source>
        <translation>Minimum &amp;bezoeken per code</translation>
    </message>
    <message>
        <source>Choose the column for “%1”.</source>
        <translation>Kies de kolom voor “%1”.</translation>
    </message>
    <message>
        <source>Tick at least one type in each list.</source>
        <translation>Vink in elke lijst minstens één type aan.</translation>
    </message>
    <message>
        <source>Optional: a table with the columns ndc and atc</source>
        <translation>Optioneel: een tabel met de kolommen ndc en atc</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datums</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Zoals uit de datums blijkt</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dag eerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Maand eerst</translation>
    </message>
</context>
<context>
    <name>catscope::WorkFilesPanel</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>Such as: Ann, Bob, Cy</source>
        <translation>Zoals: Ann, Bob, Cy</translation>
    </message>
    <message>
        <source>&amp;Blind: the files hold none of the model’s links</source>
        <translation>&amp;Blind: de bestanden bevatten geen koppelingen van het model</translation>
    </message>
    <message>
        <source>&amp;Write work files…</source>
        <translation>&amp;Werkbestanden schrijven…</translation>
    </message>
    <message>
        <source>Review &amp;here</source>
        <translation>&amp;Hier beoordelen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Patients answered</source>
        <translation>Beantwoorde patiënten</translation>
    </message>
    <message>
        <source>Notes finished</source>
        <translation>Afgeronde notities</translation>
    </message>
    <message>
        <source>Last merged</source>
        <translation>Laatst samengevoegd</translation>
    </message>
    <message>
        <source>Review your share, or the whole sample, in this project</source>
        <translation>Uw deel, of de hele steekproef, in dit project beoordelen</translation>
    </message>
    <message>
        <source>Each annotator’s progress appears here once you have written the work files.</source>
        <translation>De voortgang van elke annotator verschijnt hier zodra u de werkbestanden hebt geschreven.</translation>
    </message>
    <message>
        <source>&amp;Merge work files…</source>
        <translation>Werkbestanden sa&amp;menvoegen…</translation>
    </message>
    <message>
        <source>Merge work files</source>
        <translation>Werkbestanden samenvoegen</translation>
    </message>
    <message>
        <source>Catscope projects (*.catscope)</source>
        <translation>Catscope-projecten (*.catscope)</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>&amp;Annotatoren</translation>
    </message>
    <message>
        <source>Their names, with commas between them. Include your own if you review.</source>
        <translation>Hun namen, gescheiden door komma’s. Noem ook uw eigen naam als u beoordeelt.</translation>
    </message>
    <message>
        <source>&amp;Overlap</source>
        <translation>&amp;Overlap</translation>
    </message>
    <message>
        <source>The share of patients that everyone reviews. Agreement is measured on them.</source>
        <translation>Het deel van de patiënten dat iedereen beoordeelt. Daarop wordt de overeenstemming gemeten.</translation>
    </message>
    <message>
        <source>Enter the names to see each annotator’s share.</source>
        <translation>Voer de namen in om het deel van elke annotator te zien.</translation>
    </message>
    <message>
        <source>First draw a sample in step 3.</source>
        <translation>Trek eerst een steekproef in stap 3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln patient(s)</source>
        <translation>
            <numerusform>%1: %Ln patiënt</numerusform>
            <numerusform>%1: %Ln patiënten</numerusform>
        </translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>nog niet</translation>
    </message>
    <message>
        <source>Choose a folder for the work files</source>
        <translation>Kies een map voor de werkbestanden</translation>
    </message>
    <message>
        <source>Writing work files</source>
        <translation>Werkbestanden schrijven</translation>
    </message>
    <message>
        <source>The files are in %1. Send each annotator their own: it holds notes, so use a channel for patient data. They open it in Catscope, review, and send it back.</source>
        <translation>De bestanden staan in %1. Stuur elke annotator het eigen bestand: het bevat notities, dus gebruik een kanaal voor patiëntgegevens. De annotator opent het in Catscope, beoordeelt en stuurt het terug.</translation>
    </message>
    <message>
        <source>Merging work files</source>
        <translation>Werkbestanden samenvoegen</translation>
    </message>
    <message>
        <source>%1: nothing new.</source>
        <translation>%1: niets nieuws.</translation>
    </message>
    <message>
        <source>%1: new or changed patients: %2; notes: %3.</source>
        <translation>%1: nieuwe of gewijzigde patiënten: %2; notities: %3.</translation>
    </message>
    <message>
        <source>Conflicts in which the project’s version was kept: %L1.</source>
        <translation>Conflicten waarbij de versie van het project is behouden: %L1.</translation>
    </message>
    <message>
        <source>These reviews by %1 were changed both in this project and in the work file. All else is merged. Replace them with the work file’s version?</source>
        <translation>Deze beoordelingen van %1 zijn zowel in dit project als in het werkbestand gewijzigd. Al het andere is samengevoegd. Vervangen door de versie van het werkbestand?</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… en nog %L1</translation>
    </message>
    <message>
        <source>Use the work file</source>
        <translation>Werkbestand gebruiken</translation>
    </message>
</context>
</TS>
