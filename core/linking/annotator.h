#pragma once

#include "core/linking/context_linker.h"
#include "core/linking/entity_linker.h"

namespace catscope {

struct LinkedEntity {
    Span span;
    Span tokenSpan;
    int id = 0; ///< Index among the detected mentions, as in MedCAT's output.
    NameId name = noId;
    ConceptId conceptId = noId;
    double score = 0;
    double margin = 1; ///< Difference between `score` and the higher of the runner-up's score and the threshold.
};

/// The entity linking pipeline from text to entities. Holds a reference to the model. Not thread-safe.
class Annotator {
public:
    /// annotate() throws OperationCanceled once `progress` is cancelled.
    Annotator(const Model &model, const LinkerOptions &options, const Progress &progress = {});
    Q_DISABLE_COPY_MOVE(Annotator)
    ~Annotator() = default;

    /// Returns the entities sorted by start offset. The result is valid until the next call.
    const std::vector<LinkedEntity> &annotate(std::string_view text, Explanation *explanation = nullptr);
    /// Like annotate(), but records only each mention's name, status and candidate scores, which is much faster.
    const std::vector<LinkedEntity> &annotateWithDecisions(std::string_view text, Explanation &explanation);
    /// Returns the words of `record`, a mention in the last annotated text, that matched its name through a lemma or a
    /// spelling correction. Empty for a mention that the linker generated itself.
    std::vector<NormalizedWord> explainNormalization(const MentionExplanation &record);

    /// Returns the entities of the last annotated text.
    const std::vector<LinkedEntity> &getEntities() const { return m_entities; }
    /// Returns the MetaCAT predictions for the last annotated text, indexed by classifier and then by entity.
    std::vector<std::vector<MetaAnnotationPrediction>> classifyEntities() const;
    /// Returns the mentions that MedCAT passes to a MetaCAT for the last annotated text. `inputIndexByEntity` receives
    /// the index of each entity among them.
    std::vector<MetaAnnotationInput> collectMetaAnnotationInputs(std::vector<std::size_t> &inputIndexByEntity) const;

    /// Returns the tokens of the last annotated text.
    const TokenStream &getTokens() const { return m_tokens; }
    /// Returns the norms that `token` has under any tag. It must not be skipped, and the tokenizer must be spaCy's.
    std::span<const FormId> getPossibleNorms(int token) { return m_tokens.getPossibleNorms(token); }

private:
    const std::vector<LinkedEntity> &runPipeline(std::string_view text, Explanation *explanation, bool isDetailed);
    void runLinker(Explanation *explanation, bool isDetailed);
    void appendEntity(const MentionExplanation &record, Span tokenSpan, int id);
    void removeOverlappingEntities(Explanation *explanation);

    TokenStream m_tokens;
    NameDetector m_detector;
    std::unique_ptr<EntityLinker> m_linker;
    bool m_isMedCatLinker; ///< Whether MedCAT's rules for overlaps and MetaCAT inputs apply.
    std::vector<LinkedEntity> m_entities;
    std::vector<int> m_tokenOwners;
};

} // namespace catscope
