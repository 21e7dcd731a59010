#pragma once

#include "core/corpus/corpus_files.h"
#include "core/project/document_import.h"
#include "core/project/project_export.h"
#include "core/project/review.h"
#include "core/project/suggestions.h"
#include "tests/support/core/test.h"

namespace catscope::test {

/// An open project file of the annotator "ann", with documents and the test model's suggestions.
struct ProjectFixture {
    explicit ProjectFixture(const QString &documentsPath = getTestDocumentsPath())
    {
        Project::create(path);
        project = Project::open(path);
        project->setUser("ann");
        importDocuments(*project, {{documentsPath, {}}});
        refreshSuggestions(getTestModel());
    }
    void refreshSuggestions(const ModelPtr &model, const ConceptFilter &filter = {}) const
    {
        SuggestionGenerator(model, filter).refreshAll(*project, [](const auto &) {});
    }
    std::vector<ReviewAnnotation> loadAnnotations(DocumentId documentId) const
    {
        return mergeAnnotations(project->loadDecisions(documentId), project->loadSuggestions(documentId));
    }
    ChangeSet runReviewAction(DocumentId documentId,
                              const std::function<ChangeSet(const DocumentReview &)> &action) const
    {
        const std::string text = project->loadText(documentId);
        const OffsetMap offsets(text);
        return action(DocumentReview(*project, documentId, offsets));
    }
    void recordVerdict(DocumentId documentId, std::size_t annotationIndex, Verdict verdict) const
    {
        runReviewAction(documentId, [&](const DocumentReview &documentReview) {
            return documentReview.setVerdict(loadAnnotations(documentId).at(annotationIndex), verdict);
        });
    }

    void reopen()
    {
        project.reset();
        project = Project::open(path);
    }

    TemporaryDirectory directory;
    QString path = directory.filePath(QSysInfo::productType() == "windows" ? "a b#%é.catscope" : "a b#?%é.catscope");
    std::unique_ptr<Project> project;
};

inline void changeProjectSettings(const Project &project, const std::function<void(ProjectSettings &)> &change)
{
    ProjectSettings settings = project.loadSettings();
    change(settings);
    Edit::run(project, "settings", {}, [&](Edit &edit) { edit.putSettings(settings); });
}

inline QString writeTrainerExport(const TemporaryDirectory &directory, const std::vector<Document> &documents,
                                  const QString &fileName = "in.json")
{
    Corpus corpus;
    corpus.collections.emplace_back().documents = documents;
    writeCorpus(corpus, directory.filePath(fileName));
    return directory.filePath(fileName);
}

/// Returns all documents of `project` with their decisions and suggestions.
inline std::vector<Document> exportAllDocuments(const Project &project)
{
    return exportProject(project, {true, true}, getTestModel().get()).corpus.collections.front().documents;
}

} // namespace catscope::test
