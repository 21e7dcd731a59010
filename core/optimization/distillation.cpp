#include "core/optimization/distillation.h"

#include "core/optimization/short_forms.h"
#include "core/training/cross_validation.h"
#include "core/training/linker_training.h"

#include <algorithm>
#include <map>

namespace catscope {
namespace {

/// Labels documents with the links of a teacher model.
class TeacherLabeler {
public:
    TeacherLabeler(const Model &teacher, bool isPublicCorpus, const Progress &progress)
        : m_teacher(teacher), m_isPublicCorpus(isPublicCorpus), m_preparer(teacher, isPublicCorpus),
          m_annotator(teacher, teacher.getConfig().linkerOptions, progress)
    {
    }

    void countWords(std::span<const Document *const> documents) { m_preparer.countWords(documents); }

    /// The teacher reads the redacted text, in which the short forms that it defines are kept.
    Document labelDocument(const Document &source)
    {
        // A less probable link is neither a name nor evidence against one.
        constexpr double minScore = 0.55;
        Document document{.text = source.text, .patientId = source.patientId};
        const std::vector<TextWord> words = splitIntoTextWords(source.text);
        for (const Span span : findDefinedShortForms(words)) // The redactor keeps the words of a gold annotation.
            document.annotations.push_back({.span = span, .cui = u"short form"_s, .verdict = Verdict::Correct});
        const std::string redactedText = m_preparer.redactDocument(document).text;
        const std::vector<TextWord> redactedWords = splitIntoTextWords(redactedText);

        std::vector<Link> links;
        LongForms longForms;
        for (const LinkedEntity &entity : m_annotator.annotate(redactedText)) {
            const Span wordSpan = toTextWordSpan(redactedWords, entity.span);
            if (fromTextWordSpan(words, wordSpan).isEmpty())
                continue;
            const Link &link = links.emplace_back(
                Link{entity.conceptId,
                     std::span(words).subspan(std::size_t(wordSpan.start), std::size_t(wordSpan.getLength())),
                     entity.score >= minScore});
            if (hasPublicWords(link))
                longForms.emplace(link.conceptId, joinWords(link.words));
        }
        document.annotations.clear();
        for (const Link &link : links) {
            const bool isLabel = link.isConfident && (hasPublicWords(link) || abbreviatesConcept(link, longForms));
            document.annotations.push_back({.span = {link.words.front().span.start, link.words.back().span.end},
                                            .cui = toQString(m_teacher.getCui(link.conceptId)),
                                            .verdict = isLabel ? Verdict::Correct : Verdict::Unreviewed});
        }
        return document;
    }

private:
    struct Link {
        ConceptId conceptId;
        std::span<const TextWord> words;
        bool isConfident = false;
    };
    using LongForms = std::multimap<ConceptId, std::string>;

    static std::string joinWords(std::span<const TextWord> words)
    {
        std::string text;
        for (const TextWord &word : words)
            text += word.lowercase;
        return text;
    }

    /// Whether the model had `word` before it saw the unlabeled texts. A number counts only as a word of concept `id`.
    bool isPublicWord(const TextWord &word, ConceptId id) const
    {
        const PublicVocabulary &vocabulary = m_preparer.getVocabulary();
        if (word.shape == WordShape::PersonalName)
            return false;
        if (vocabulary.getFlags(word.lowercase) != 0 ||
            (word.shape == WordShape::Lowercase && vocabulary.hasTerminologyStem(word.lowercase)))
            return true;
        bool isNameWord = false;
        for (const NameId name : m_teacher.getConceptNames(id))
            forEachTextWord(m_teacher.getName(name),
                            [&](std::string_view nameWord, Span) { isNameWord |= nameWord == word.lowercase; });
        return isNameWord;
    }

    bool hasPublicWords(const Link &link) const
    {
        return m_isPublicCorpus || std::ranges::all_of(link.words, [&](const TextWord &word) {
                   return isPublicWord(word, link.conceptId);
               });
    }

    bool abbreviatesConcept(const Link &link, const LongForms &longForms) const
    {
        const auto [first, last] = longForms.equal_range(link.conceptId);
        return std::any_of(first, last, [&](const auto &entry) { return isShortFormOf(link.words, entry.second); }) ||
               std::ranges::any_of(m_teacher.getConceptNames(link.conceptId),
                                   [&](NameId name) { return isShortFormOf(link.words, m_teacher.getName(name)); });
    }

    const Model &m_teacher;
    bool m_isPublicCorpus;
    DocumentPreparer m_preparer;
    Annotator m_annotator;
};

} // namespace

ExampleSet distillLabels(const Model &baseModel, const AnnotatedSets &annotatedSets,
                         std::span<const Document *const> texts, bool isPublicCorpus, const Progress &progress)
{
    ModelEditor teacherEditor = createEditorForLinker(baseModel, parseStoredLinkerName(u"combined"_s));
    trainModel(teacherEditor, {{}, annotatedSets}, {.isPublicCorpus = isPublicCorpus}, progress.createSubrange(0, 0.7));
    const Model &teacher = teacherEditor.getWorkingCopy();
    ExampleSet set{.isDistilled = true};
    if (!isTrainedFor(teacher, teacher.getConfig().linkerOptions.linker))
        return set;

    TeacherLabeler labeler(teacher, isPublicCorpus, progress.createCancelOnly());
    DocumentPreparer preparer(teacher, isPublicCorpus);
    const std::vector<const Document *> annotatedDocuments = listDocuments(annotatedSets);
    for (const std::span<const Document *const> documents : {std::span(annotatedDocuments), texts}) {
        labeler.countWords(documents);
        preparer.countWords(documents);
    }
    for (const Document *text : texts) {
        progress.createSubrange(0.7, 1).report(set.documents.size(), texts.size());
        set.documents.push_back({{preparer.prepareDocument(labeler.labelDocument(*text))}});
    }
    return set;
}

} // namespace catscope
