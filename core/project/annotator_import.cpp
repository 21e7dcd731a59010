// The functions of annotators.h that read other annotators' files.

#include "core/corpus/corpus_files.h"
#include "core/project/annotators.h"
#include "core/project/layer_review.h"
#include "core/project/schema.h"

#include <QFileInfo>

namespace catscope {
namespace {

using DocumentsById = std::map<DocumentId, const Document *>;

bool isWorkedOn(const Document &document)
{
    return document.isComplete || std::ranges::any_of(document.annotations, [](const Annotation &annotation) {
               return annotation.verdict != Verdict::Unreviewed && !annotation.isPropagated;
           });
}

std::vector<AnnotatorWork> readProjectWork(const Project &project, const Progress &progress)
{
    const std::set<DocumentId> reviewedIds = project.listReviewedDocumentIds();
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    std::erase_if(summaries, [&](const DocumentSummary &summary) { return !reviewedIds.contains(summary.id); });
    std::vector<AnnotatorWork> works;
    for (const ProjectAnnotator &annotator : loadAnnotators(project)) {
        AnnotatorWork &work = works.emplace_back(AnnotatorWork{annotator.name, {}});
        for (const DocumentSummary &summary : summaries) {
            progress.report(&summary - summaries.data(), summaries.size());
            work.documents.push_back(project.loadAnnotatorDocument(summary, annotator.id));
        }
    }
    return works;
}

/// Returns the user who made all decisions of `collection`, or an empty string.
QString findOnlyUser(const Collection &collection)
{
    std::set<QString> users;
    for (const Document &document : collection.documents) {
        for (const Annotation &annotation : document.annotations) {
            if (annotation.verdict != Verdict::Unreviewed)
                users.insert(annotation.user);
        }
    }
    return users.size() == 1 ? *users.begin() : QString();
}

std::vector<AnnotatorWork> groupCollectionsByUser(std::vector<Collection> &&collections)
{
    std::vector<AnnotatorWork> works;
    for (Collection &collection : collections) {
        const QString name = findOnlyUser(collection);
        const auto existingWork = std::ranges::find(works, name, &AnnotatorWork::name);
        AnnotatorWork &work = existingWork != works.end() ? *existingWork : works.emplace_back(AnnotatorWork{name, {}});
        for (Document &document : collection.documents) {
            document.isComplete = isCompletedByAnnotator(document);
            work.documents.push_back(std::move(document));
        }
    }
    return works;
}

bool hasSameReview(const Project &project, AnnotatorId annotatorId, DocumentId id, const Document &document)
{
    return computeReviewHash(project.loadAnnotatorDocument({.id = id}, annotatorId)) == computeReviewHash(document);
}

/// Returns the layer that receives `documents`, or 0 if the project has this work already.
AnnotatorId selectImportLayer(Edit &edit, const QString &name, const QString &path, const DocumentsById &documents)
{
    const Project &project = edit.getProject();
    // The name in the file is part of the source, because the name in the project may have been made unique.
    const QString source = QFileInfo(path).absoluteFilePath() + '#' + name;
    QStringList usedNames;
    AnnotatorId previousLayerId = 0;
    for (const ProjectAnnotator &annotator : loadAnnotators(project)) {
        usedNames.append(annotator.name);
        if (annotator.source == source && annotator.id != edit.getAnnotatorId())
            previousLayerId = annotator.id;
        if ((annotator.name == name || annotator.source.endsWith('#' + name)) &&
            std::ranges::all_of(documents, [&](const auto &entry) {
                return hasSameReview(project, annotator.id, entry.first, *entry.second);
            }))
            return 0;
    }
    return previousLayerId != 0
               ? previousLayerId
               : edit.putRow(StoredRow(getProjectTables().annotators,
                                       {{"name", makeAnnotatorNameUnique(name, usedNames)}, {"source", source}}));
}

DocumentsById matchDocuments(const AnnotatorWork &work, const DocumentMatcher &matcher, QStringList &warnings)
{
    DocumentsById documents;
    for (const Document &document : work.documents) {
        const DocumentId id = matcher.findDocumentId(document);
        if (id == 0)
            warnings.append(
                Tr::tr("“%1” has a text that is not in this project, and was left out.").arg(document.name));
        else if (!documents.emplace(id, &document).second)
            warnings.append(
                Tr::tr("“%1” repeats an earlier document of the file, and was left out.").arg(document.name));
    }
    return documents;
}

} // namespace

std::vector<AnnotatorWork> readAnnotatorWork(const QString &path, QStringList &validationErrors,
                                             const Progress &progress)
{
    std::vector<AnnotatorWork> works;
    if (isProjectFile(path)) {
        works = readProjectWork(*Project::openForReading(path), progress);
    } else {
        Corpus corpus = readCorpus(path, {}, progress);
        validationErrors += corpus.validationErrors;
        works = groupCollectionsByUser(std::move(corpus.collections));
    }
    for (AnnotatorWork &work : works) {
        std::erase_if(work.documents, std::not_fn(isWorkedOn));
        if (work.name.isEmpty())
            work.name = QFileInfo(path).fileName();
    }
    std::erase_if(works, [](const AnnotatorWork &work) {
        return std::ranges::all_of(work.documents,
                                   [](const Document &document) { return document.annotations.empty(); });
    });
    if (works.empty())
        throw Error(path, Tr::tr("holds no decisions"));
    return works;
}

ImportResult importAnnotators(const Project &project, const QString &path, const Progress &progress)
{
    ImportResult report;
    const std::vector<AnnotatorWork> works = readAnnotatorWork(path, report.warnings, progress.createSubrange(0, 0.5));
    DocumentMatcher matcher;
    for (const DocumentSummary &summary : project.loadDocumentSummaries())
        matcher.addDocument(summary.id, summary.name, summary.textHash);
    std::vector<std::pair<QString, DocumentsById>> matchedWorks;
    QStringList names;
    for (const AnnotatorWork &work : works) {
        if (DocumentsById documents = matchDocuments(work, matcher, report.warnings); !documents.empty()) {
            matchedWorks.emplace_back(work.name, std::move(documents));
            names.append(work.name);
        }
    }
    if (matchedWorks.empty())
        throw Error(path, Tr::tr("holds no decisions on any note of this project"));

    const QString description = Tr::tr("Imported the annotations of %1 for comparison").arg(names.join(", "));
    report.changes = Edit::run(project, description, {}, [&](Edit &edit) {
        for (const auto &[name, documents] : matchedWorks) {
            const AnnotatorId annotatorId = selectImportLayer(edit, name, path, documents);
            if (annotatorId == 0) {
                report.warnings.append(Tr::tr("The project already has this work of %1.").arg(name));
                continue;
            }
            for (const auto &[id, document] : documents) {
                progress.throwIfCanceled();
                if (hasSameReview(project, annotatorId, id, *document))
                    continue;
                replaceDocumentReview(edit, annotatorId, id, *document);
                ++report.documentCount;
                report.decisionCount += std::ssize(document->annotations);
            }
        }
    });
    return report;
}

} // namespace catscope
