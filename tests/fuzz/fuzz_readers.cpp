// libFuzzer entry point for all file readers. CATSCOPE_FUZZ_TARGET selects the reader; tests/fuzz/run runs all targets.

#include "core/application/builtin_components.h"
#include "core/assertion/document_context.h"
#include "core/assertion/meta_annotator.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/document_preview.h"
#include "core/io/zip_archive.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/encoder/checkpoint.h"
#include "core/linkers/encoder/tuned_encoder.h"
#include "core/medication/gbert_checkpoint.h"
#include "core/medication/visit_source.h"
#include "core/meta_training/meta_training.h"
#include "core/model/model_description.h"
#include "core/pack/cdb_update.h"
#include "core/pack/layout.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_source.h"
#include "core/project/backups.h"
#include "core/project/project_export.h"
#include "core/serialization/json_msgpack_reader.h"
#include "core/serialization/pickle_json.h"
#include "core/serialization/torch.h"
#include "core/services/entities_json.h"
#include "core/terminology/concept_list_reader.h"
#include "core/terminology/model_builder.h"
#include "core/terminology/type_file_reader.h"
#include "core/training/linker_training.h"

#include <QTemporaryDir>
#include <QtEndian>

using namespace catscope;

namespace {

QString writeTemporaryFile(const QString &name, const QByteArray &content)
{
    static const QTemporaryDir directory;
    QFile file(directory.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write to the temporary folder");
    return file.fileName();
}

PackFiles loadPackIntoMemory(const QString &path)
{
    const PackFiles source(path);
    PackFiles files;
    for (const QString &member : source.listMembers())
        files.put(member, source.read(member));
    return files;
}

const Model &getValidModel()
{
    static const ModelPtr model = readPack(qEnvironmentVariable("CATSCOPE_EXAMPLE"));
    return *model;
}

void runLinker(const Model &model, std::string_view text)
{
    std::string line;
    EntityWriter(model, resolveLinkerOptions(model.getConfig()), {.includesExplanations = true})
        .writeDocument({.name = "n", .text = std::string(text)}, [&](std::string_view part) { line += part; });
}

/// Replaces `member` of the pack with `bytes`. If `member` is empty, `bytes` is the text to annotate.
void fuzzMember(const QString &pack, const QString &member, const QByteArray &bytes)
{
    static const PackFiles validFiles = loadPackIntoMemory(pack);
    static const ModelPtr validModel = readPack(convertToV2Pack(validFiles, {}, {}), {});
    if (member.isEmpty())
        return runLinker(*validModel, QString::fromUtf8(bytes).toStdString());
    PackFiles files = validFiles;
    files.put(member, bytes);
    files = convertToV2Pack(files, {}, {});
    const ModelPtr model = readPack(files, {});
    runLinker(*model, "The echo shows MS and RA with congestive heart failures.");
    buildModelDescription(*model);
    pickle::Document cdb = files.readPickle(layout::cdbDirectory + layout::dataFile);
    applyModelDelta(*model, cdb);
    cdb.serialize();
}

void fuzzPickle(const QByteArray &bytes)
{
    const auto document = pickle::Document::parse(bytes);
    pickle::Document::parse(document.serialize());
    pickle::toJson(document.getRoot());
}

void fuzzAnnotations(const QString &path)
{
    const Corpus corpus = readCorpus(path);
    for (const Document *document : corpus.getDocumentPointers())
        runLinker(getValidModel(), document->text);
    for (const CorpusFormat &format : getCorpusFormats()) {
        if (format.write && !format.suffixes.first().isEmpty())
            writeCorpus(corpus, "/dev/null", format);
    }
    Corpus resolvedCorpus = corpus;
    resolveConceptIds(resolvedCorpus, getValidModel(), UnknownIdPolicy::Allow);
}

QByteArray applyMutations(QByteArray bytes, const QByteArray &mutations)
{
    for (qsizetype i = 0; i + 2 < mutations.size(); i += 3)
        bytes[qFromLittleEndian<quint16>(mutations.data() + i) % bytes.size()] = mutations[i + 2];
    return bytes;
}

/// Uses `bytes` first as text to annotate, then as mutations of the serialized linker state.
void fuzzLinkerState(LinkerId linker, const QByteArray &bytes)
{
    static const ModelPtr trainedModel = [] {
        ModelEditor editor(getValidModel());
        editor.setLinkerOptions({combinedLinkerId});
        const Document document{.text = "Mitral stenosis (MS) with a murmur. Multiple sclerosis and numbness."};
        trainModel(editor, {createMemoryDocumentSource(std::array{&document}), {}}, {});
        return editor.commit("x");
    }();
    ModelEditor editor(*trainedModel);
    editor.setLinkerOptions({linker});
    runLinker(editor.getWorkingCopy(), QString::fromUtf8(bytes).toStdString());
    editor.setLinkerState(getLinkerName(linker),
                          applyMutations(trainedModel->findLinkerState(getLinkerName(linker))->getBytes(), bytes));
    runLinker(editor.getWorkingCopy(), "MS with murmurs and RA");
}

/// `bytes` are a rule file, and also the text that is classified with it.
void fuzzAssertionRules(const QByteArray &bytes)
{
    const QString rules = QString::fromUtf8(bytes);
    const std::string text = rules.toStdString();
    std::vector<Span> spans;
    for (int start = 0; start < rules.size(); start += 3)
        spans.push_back({start, start + 1 + start % 7});
    static const MetaAnnotator builtInAnnotator(nullptr);
    builtInAnnotator.classify(text, spans, true);
    const AssertionRules customRules({rules});
    std::vector<MetaAnnotationInput> inputs;
    inputs.reserve(spans.size());
    for (const Span span : spans)
        inputs.push_back({span});
    const DocumentContext context(customRules, text, inputs);
}

/// `bytes` are mutations of a valid trained classifier.
void fuzzMetaClassifier(const QByteArray &bytes)
{
    static const Document document{
        .text = "no mild fever",
        .annotations{{.span{8, 13}, .verdict = Verdict::Correct, .metaAnnotations{{"Severity", "Mild"}}}}};
    static const ModelPtr trainedModel = [] {
        ModelEditor editor(getValidModel());
        trainMetaClassifiers(editor, std::array{&document});
        return editor.commit("x");
    }();
    const QString name = "meta-annotations";
    ModelEditor editor(*trainedModel);
    editor.setLinkerState(name, applyMutations(trainedModel->findLinkerState(name)->getBytes(), bytes));
    MetaAnnotator(&editor.getWorkingCopy()).classify(document, true);
}

/// `bytes` are mutations of a valid model delta, because a delta must identify its base pack.
void fuzzModelDelta(const QByteArray &bytes)
{
    static const QByteArray validDelta = [] {
        ModelEditor editor(getValidModel());
        const ConceptId id = editor.addConcept("NEW");
        addRawName(editor, id, "tummy bug", NameStatus::Ambiguous);
        editor.setConceptTypes(id, {editor.addType("T")});
        editor.getMutableTraining(id).trainCount = 1;
        return ModelEditor::serializeDelta(*editor.commit("x"), getValidModel());
    }();
    runLinker(*ModelEditor::restoreVersion(getValidModel(), {applyMutations(validDelta, bytes)}), "MS and a tummy bug");
}

void fuzzTerminology(const QString &suffix, const QByteArray &bytes)
{
    if (suffix == "txt")
        writeTemporaryFile("sct2_Concept_Snapshot.txt",
                           "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\n1\t1\t1\t1\t1\n");
    runLinker(*buildModel({.terminologyPaths = {writeTemporaryFile("terminology." + suffix, bytes)}}).model,
              "A fever and a cough.");
}

/// A serialized encoder has the same content as a BERT directory: config, vocabulary and weights.
void fuzzEncoder(const QByteArray &bytes)
{
    const BertModel bert = TunedEncoder::parse(bytes).first;
    bert.spec.getTokenizer().tokenize(QString::fromUtf8(bytes).toStdString());
}

void fuzzMedication(const QString &inputKind, const QByteArray &bytes)
{
    using namespace medication;
    if (inputKind == "network") {
        TrainedNetwork::parse(bytes);
    } else if (inputKind == "checkpoint") {
        GBertCheckpoint::parse(bytes, "run", {{"a", {1}}});
    } else {
        VisitSource source{writeTemporaryFile(
            "visits.csv",
            inputKind == "visits" ? bytes : "patient,date,kind,code\np,2020-01-01,dx,1\np,2020-01-01,rx,1\n")};
        if (inputKind != "visits")
            (inputKind == "map" ? source.codeOptions.drugMapPath : source.hierarchySources[Diagnosis]) =
                writeTemporaryFile("other.csv", bytes);
        formatIsoDate(readCohort(source, nullptr, nullptr).patients.front().timestamps.front());
    }
}

void fuzzWorksheet(const QByteArray &bytes)
{
    const QString path = writeTemporaryFile("notes.xlsx", {});
    ZipWriter zip(path);
    zip.add("xl/workbook.xml", R"(<w><sheet id="s"/></w>)");
    zip.add("xl/_rels/workbook.xml.rels", R"(<r><a Id="s" Target="all.xml" Type="/sharedStrings"/></r>)");
    zip.add("xl/all.xml", bytes);
    zip.add("xl/styles.xml", bytes);
    zip.finish();
    fuzzAnnotations(path);
}

void fuzzDocx(const QByteArray &bytes)
{
    const QString path = writeTemporaryFile("note.docx", {});
    ZipWriter zip(path);
    zip.add("word/document.xml", bytes);
    zip.add("word/header1.xml", bytes);
    zip.finish();
    readDocuments(path, {}, [](Document &&) {});
}

/// The format is detected from the content. The second pass covers the recovery after invalid records.
void fuzzDocuments(const QByteArray &bytes)
{
    const QString path = writeTemporaryFile("documents", bytes);
    previewColumns(path);
    readDocuments(path, {.read{.encoding = "windows-1252", .report = std::make_shared<ImportReport>(true)}},
                  [](Document &&) {});
}

void runFuzzTarget(const QString &target, const QByteArray &bytes)
{
    if (target == "pickle") {
        fuzzPickle(bytes);
    } else if (target == "json_values") {
        pickle::Document document;
        document.setRoot(pickle::readJson(document, bytes));
        pickle::Document::parse(document.serialize());
    } else if (target == "message_pack") {
        pickle::parseMessagePack(bytes.toStdString()).serialize();
        pickle::parseMessagePackIntegerMap(bytes.toStdString());
    } else if (target == "torch") {
        torch::readWeightsFile(bytes);
    } else if (target.contains('!')) {
        fuzzMember(target.section('!', 0, 0), target.section('!', 1), bytes);
    } else if (target == "zip") {
        readPack(writeTemporaryFile("pack.zip", bytes));
    } else if (target == "project") {
        const auto project = Project::openForReading(writeTemporaryFile("project.catscope", bytes));
        exportProject(*project, {true, true}, &getValidModel());
        verifyProject(*project);
    } else if (target == "assertion_rules") {
        fuzzAssertionRules(bytes);
    } else if (target == "meta_classifier") {
        fuzzMetaClassifier(bytes);
    } else if (target == "version") {
        fuzzModelDelta(bytes);
    } else if (target == "combined" || target == "type-sequence") {
        fuzzLinkerState(*parseLinkerName(target), bytes);
    } else if (target == "encoder") {
        fuzzEncoder(bytes);
    } else if (target == "checkpoint") {
        parseCheckpoint(bytes, "run", {{"a", {{1}, {0}}}});
    } else if (target.startsWith("medication.")) {
        fuzzMedication(target.section('.', 1), bytes);
    } else if (target == "docx") {
        fuzzDocx(bytes);
    } else if (target.startsWith("documents.")) {
        fuzzDocuments(bytes);
    } else if (target == "xlsx") {
        fuzzWorksheet(bytes);
    } else if (target.startsWith("terminology.")) {
        fuzzTerminology(target.section('.', 1), bytes);
    } else if (target.startsWith("vectors.")) {
        readWordVectors(writeTemporaryFile(target, bytes));
    } else if (target == "code_map") {
        readCodeMap({"icd10", {writeTemporaryFile("map.txt", bytes)}}, getValidModel(), {});
    } else if (target == "concept_list") {
        readConceptList(writeTemporaryFile("list.txt", bytes), getValidModel());
    } else if (target == "types") {
        ModelEditor editor(getValidModel());
        assignTypesFromFile(editor, writeTemporaryFile("types.csv", bytes));
    } else {
        writeTemporaryFile("notes.txt", "fever and\ncough 😀 gout");
        fuzzAnnotations(writeTemporaryFile("notes." + target, bytes));
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const QString target = qEnvironmentVariable("CATSCOPE_FUZZ_TARGET");
    registerBuiltInComponents();
    try {
        runFuzzTarget(target, QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    } catch (const Error &) {
        return 0; // Error is the expected result for invalid input; any other exception is a bug.
    }
    return 0;
}
