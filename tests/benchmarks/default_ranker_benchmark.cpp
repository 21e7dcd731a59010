// Fits the combined linker's default ranker, and prints resources/linker/default_ranker.json.

#include "core/corpus/corpus_files.h"
#include "core/linkers/combined/default_ranker.h"
#include "core/linkers/combined/default_ranker_fitting.h"
#include "core/pack/pack_reader.h"

#include <QCoreApplication>

#include <cstdio>

using namespace catscope;

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Usage: catscope-default-ranker-benchmark PACK ANNOTATIONS\n", stderr);
        return 2;
    }
    const ranking::Ranker ranker =
        ranking::fitDefaultRanker(*readPack(arguments[1]), readCorpus(arguments[2]).collections.at(0).documents);
    std::fputs(ranking::formatRankerWeights(ranker).constData(), stdout);
    return 0;
} catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
    return 1;
}
