#include "core/terminology/model_builder.h"

#include "core/model/model_description.h"
#include "core/pack/layout.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_source.h"
#include "core/pack/pack_writer.h"
#include "core/terminology/subset.h"
#include "core/training/linker_training.h"

#include <QDir>

namespace catscope {
namespace {

PackFiles createInitialPack(const BuildRequest &request)
{
    QJsonObject config{{"components", QJsonObject{{"ner", QJsonObject{{"min_name_len", request.minNameLength}}}}}};
    if (!request.description.isEmpty())
        config["meta"] = QJsonObject{{"description", request.description}};
    if (request.spacyModelDirectory.isEmpty())
        return createEmptyPack(config, {});
    const QString name = QFileInfo(QDir(request.spacyModelDirectory).absolutePath())
                             .fileName()
                             .section('-', 0, 0)
                             .remove(layout::spacyDirectoryPrefix);
    config["general"] =
        QJsonObject{{"nlp", QJsonObject{{"provider", "spacy"}, {"modelname", layout::spacyDirectoryPrefix + name}}}};
    return convertToV2Pack(createEmptyPack(config, {}), {.spacyModelPath = request.spacyModelDirectory}, {});
}

class ModelBuilder {
public:
    explicit ModelBuilder(const BuildRequest &request) : m_request(request) {}

    BuildResult run(const Progress &progress)
    {
        for (const CodeMapSource &source : m_request.codeMaps)
            validateCodeMapName(source.name);
        loadInitialModel(progress.createSubrange(0, 0.1));
        if (m_request.subsetConcepts)
            applySubset(progress.createSubrange(0.1, 0.15));
        if (!m_request.terminologyPaths.isEmpty())
            addConcepts(progress.createSubrange(0.15, 0.35));
        addVectors(progress.createSubrange(0.35, 0.7));
        m_request.onStepStarted(Tr::tr("Putting the model together"));
        m_model = readPack(m_files, getPackSource(), progress.createSubrange(0.7, 0.75));
        const QStringList codeMapSummary = addCodeMaps(progress.createSubrange(0.75, 0.8));

        const QJsonValue counts = buildModelDescription(*m_model).value("counts");
        QStringList summary{
            QLocale().createSeparatedList({Tr::tr("%Ln concept(s)", nullptr, counts["concepts"].toInt()),
                                           Tr::tr("%Ln name(s)", nullptr, counts["names"].toInt()),
                                           Tr::tr("%Ln type(s)", nullptr, counts["types"].toInt()),
                                           Tr::tr("%Ln is-a link(s)", nullptr, counts["is_a_links"].toInt())})};
        summary.append(m_model->getDimensionCount() == 0
                           ? Tr::tr("No word vectors, so only names with one meaning can be linked")
                           : Tr::tr("%L1 word vectors of %L2 dimensions")
                                 .arg(m_model->getTables().words.size())
                                 .arg(m_model->getDimensionCount()));
        summary += codeMapSummary;
        ModelEditor editor(*m_model);
        if (!m_relatedNames.empty())
            summary.append(Tr::tr("%Ln inexact synonym(s), which only the combined linker uses", nullptr,
                                  int(m_relatedNames.size())));
        storeRelatedNames(editor, std::move(m_relatedNames));
        if (m_request.textSource)
            summary.append(Tr::tr("Trained on %1").arg(train(editor, progress.createSubrange(0.8, 1)).formatSummary()));
        if (m_request.linker)
            editor.setLinkerOptions(m_model->getConfig().linkerOptions.withLinker(*m_request.linker));
        return {editor.commit(Tr::tr("Built: %1").arg(summary.join("; "))), m_files, summary};
    }

private:
    PackSource getPackSource() const
    {
        return {.path = m_request.baseModel ? m_request.baseModel->getSource().path : QString()};
    }

    void loadInitialModel(const Progress &progress)
    {
        if (m_request.baseModel) {
            m_request.onStepStarted(Tr::tr("Reading the model"));
            resolveLinkerOptions(m_request.baseModel->getConfig());
            if (!m_request.vectorsPath.isEmpty() && m_request.baseModel->getDimensionCount() > 0)
                throw Error(m_request.vectorsPath,
                            Tr::tr("cannot replace the model’s own word vectors, on which its training rests"));
        }
        m_files = m_request.baseModel ? buildPackFiles(*m_request.baseModel, progress.createSubrange(0, 0.5))
                                      : createInitialPack(m_request);
        m_model = readPack(m_files, getPackSource(), progress.createSubrange(0.5, 1));
        withErrorContext(m_request.spacyModelDirectory, [this] { resolveLinkerOptions(m_model->getConfig()); });
    }

    /// Applies `transform` lazily each time the CDB is read, which is faster than serializing and reparsing the result.
    void transformCdb(const std::function<void(pickle::Document &, const Progress &)> &transform)
    {
        const QString member = layout::cdbDirectory + layout::dataFile;
        m_files.putLazy(member, [previousFiles = m_files, member, transform](const Progress &progress) {
            pickle::Document cdb = previousFiles.readPickle(member, progress.createSubrange(0, 0.2));
            transform(cdb, progress.createSubrange(0.2, 1));
            return cdb;
        });
    }

    void applySubset(const Progress &progress)
    {
        if (m_request.subsetConcepts->empty())
            throw Error(Tr::tr("No concept of the model is among those to keep."));
        m_request.onStepStarted(Tr::tr("Cutting the model down"));
        std::vector<bool> keepMask(m_model->getConceptIdLimit());
        for (const ConceptId id : *m_request.subsetConcepts) {
            if (const ConceptId reloadedId = m_model->findConcept(m_request.baseModel->getCui(id)); reloadedId != noId)
                keepMask[reloadedId] = true;
        }
        transformCdb([model = m_model, keepMask](pickle::Document &cdb, const Progress &subProgress) {
            subsetCdb(*model, keepMask, cdb, subProgress);
        });
        if (!m_request.terminologyPaths.isEmpty())
            m_model = readPack(m_files, getPackSource(), progress);
    }

    /// The tokenizer of a new model is configured to keep the letters that it would drop from the names, after which
    /// the files are read again.
    std::shared_ptr<Terminology> readConcepts(const Progress &progress)
    {
        constexpr int maxPassCount = 3;
        for (int pass = 1;; ++pass) {
            const ReadOptions options = m_request.readOptions.withNewReport();
            auto terminology = std::make_shared<Terminology>(*m_model);
            readTerminology(m_request.terminologyPaths, m_request.filter, options, *terminology, progress);
            if (!terminology->hasNames() && !m_request.baseModel)
                throw Error(
                    m_request.terminologyPaths.join(", "),
                    (QStringList{Tr::tr("no concept has a name that can be used")} + options.report->formatEntries())
                        .join(". "));
            if (m_request.baseModel || pass == maxPassCount ||
                !terminology->getDroppedCharacters().keepLetters(m_files, m_model->getConfig())) {
                m_request.readOptions.report->merge(*options.report);
                return terminology;
            }
            terminology.reset();
            m_model = readPack(m_files, getPackSource(), progress.createCancelOnly());
        }
    }

    QStringList addCodeMaps(const Progress &progress)
    {
        QStringList summary;
        for (const CodeMapSource &source : m_request.codeMaps) {
            m_request.onStepStarted(Tr::tr("Reading the code map %1").arg(source.name));
            const auto codeMap =
                std::make_shared<const CodeMap>(readCodeMap(source, *m_model, m_request.readOptions, progress));
            transformCdb([codeMap](pickle::Document &cdb, const Progress &) { putCodeMap(cdb, *codeMap); });
            enableCodeMap(m_files, source.name);
            summary.append(
                Tr::tr("%1 codes for %Ln concept(s)", nullptr, int(codeMap->codesByCui.size())).arg(source.name));
        }
        if (!summary.isEmpty())
            m_model = readPack(m_files, getPackSource(), progress);
        return summary;
    }

    void addConcepts(const Progress &progress)
    {
        m_request.onStepStarted(Tr::tr("Reading concepts"));
        const std::shared_ptr<Terminology> terminology = readConcepts(progress);
        terminology->finish();
        m_relatedNames = terminology->getRelatedNames();
        transformCdb([terminology, modelKeepAlive = m_model](pickle::Document &cdb, const Progress &subProgress) {
            terminology->mergeInto(cdb, subProgress);
        });
    }

    void addVectors(const Progress &progress)
    {
        if (m_model->getDimensionCount() > 0 || (m_request.vectorsPath.isEmpty() && !m_request.textSource))
            return;
        m_request.onStepStarted(m_request.vectorsPath.isEmpty() ? Tr::tr("Learning word vectors")
                                                                : Tr::tr("Reading word vectors"));
        // The terminology decides which words may be learned.
        if (m_request.vectorsPath.isEmpty())
            m_model = readPack(m_files, getPackSource(), progress.createCancelOnly());
        putVocabulary(m_files, m_request.vectorsPath.isEmpty()
                                   ? trainWordVectors(*m_model, m_request.textSource, m_request.vectorOptions, progress)
                                   : readWordVectors(m_request.vectorsPath, m_request.readOptions, progress));
    }

    TrainingReport train(ModelEditor &editor, const Progress &progress) const
    {
        m_request.onStepStarted(Tr::tr("Training on the notes"));
        return trainModel(
            editor, {m_request.textSource, {}},
            {.seed = m_request.vectorOptions.seed, .isPublicCorpus = m_request.vectorOptions.isPublicCorpus}, progress);
    }

    const BuildRequest &m_request;
    PackFiles m_files;
    ModelPtr m_model;
    std::vector<RelatedName> m_relatedNames;
};

} // namespace

BuildResult buildModel(const BuildRequest &request, const Progress &progress)
{
    return ModelBuilder(request).run(progress);
}

} // namespace catscope
