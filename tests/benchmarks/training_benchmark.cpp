// Times training, excluding pack loading and saving, for compare.py: catscope-training-benchmark PACK NOTES EXPORT

#include "core/application/builtin_components.h"
#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/document_reader.h"
#include "core/pack/pack_reader.h"
#include "core/training/trainer.h"
#include "core/training/type_vectors.h"

#include <QElapsedTimer>

#include <iostream>

using namespace catscope;

namespace {

double measureSeconds(const std::function<void()> &function)
{
    QElapsedTimer timer;
    timer.start();
    function();
    return double(timer.nsecsElapsed()) / 1e9;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    registerBuiltInComponents();
    const QStringList arguments = QCoreApplication::arguments();
    ModelEditor editor(*readPack(arguments.value(1)));
    std::vector<std::string> texts;
    readDocuments(arguments.value(2), {}, [&](Document &&document) { texts.push_back(std::move(document.text)); });
    const Corpus corpus = readCorpus(arguments.value(3));

    QJsonObject timings;
    timings["derive"] = measureSeconds([&] { deriveTypeVectors(editor); });
    timings["texts"] = measureSeconds([&] {
        Trainer trainer(editor, {});
        for (const std::string &text : texts)
            trainer.trainOnText(text);
    });
    editor.setLinkerOptions({.linker = contextLinkerId});
    timings["annotations"] =
        measureSeconds([&] { Trainer(editor, {}).trainOnAnnotatedDocuments(corpus.getDocumentPointers(), {}); });
    std::cout << toCompactJson(timings).toStdString() << '\n';
    return 0;
}
