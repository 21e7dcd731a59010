#pragma once

#include "core/linkers/encoder/bert_model.h"
#include "core/model/model.h"

#include <set>

namespace catscope {

/// The location of a training example. Its text can only be recovered by someone who has the document.
struct ExampleLocation {
    std::uint64_t documentHash = 0; ///< The document's fingerprint.
    Span span;                      ///< In indices of splitIntoTextWords().
};

struct ConceptPrototypes {
    QString cui;
    qint64 exampleCount = 0; ///< Number of examples seen in training.
    std::vector<ExampleLocation> exampleLocations;
    bool hasNameVector = false; ///< The name vector's row follows the rows of the examples.
    std::size_t firstRow = 0;

    std::size_t getRowCount() const { return exampleLocations.size() + (hasNameVector ? 1 : 0); }
};

struct Prototypes {
    int windowSize = 0;
    std::vector<ConceptPrototypes> concepts;
    std::vector<float> vectors;
    std::set<std::uint64_t> trainingDocumentHashes; ///< Fingerprints of the documents that it was trained on.
    /// Read from format 1, where documents are identified by a hash of the whole text and spans are in code points.
    bool hasTextHashes = false;

    /// Clears the document hashes and example locations if `hasTextHashes` is true.
    void removeTextHashes();
};

/// The trained state of the `encoder` linker, loaded for inference. It contains no document text and is thread-safe.
class TunedEncoder {
public:
    /// Returns the format stored in a model: one safetensors file in half precision.
    static QByteArray serialize(BertModel bert, Prototypes prototypes);
    /// Parses the output of serialize(). Does not need the neural module.
    static std::pair<BertModel, Prototypes> parse(const QByteArray &bytes);
    /// A LinkerStateUpgrade. Does not need the neural module.
    static std::optional<QByteArray> upgradeState(const Model &model);
    /// Returns the encoder of `model`. Throws if it has none, or if the neural module is not installed.
    static std::shared_ptr<const TunedEncoder> getForModel(const Model &model);

    explicit TunedEncoder(std::pair<BertModel, Prototypes> modelAndPrototypes);

    const WordPieceTokenizer &getTokenizer() const { return m_spec.getTokenizer(); }
    const neural::Bert &getNetwork() const { return *m_network; }
    const Prototypes &getPrototypes() const { return m_prototypes; }
    std::size_t getHiddenSize() const { return std::size_t(m_spec.getConfig().hiddenSize); }
    /// Null for a concept that training did not cover.
    const ConceptPrototypes *findPrototypes(std::string_view cui) const;
    std::span<const float> getVector(std::size_t row) const
    {
        return std::span(m_prototypes.vectors).subspan(row * getHiddenSize(), getHiddenSize());
    }

private:
    BertSpec m_spec;
    Prototypes m_prototypes;
    QHash<QString, std::size_t> m_conceptIndex;
    std::unique_ptr<neural::Bert> m_network;
};

/// Returns the largest window size, in tokens, that the model's position embeddings allow.
int getMaxWindowSize(const neural::BertConfig &config);
/// Returns Precision::Full if CATSCOPE_FULL_PRECISION is set, otherwise Precision::Fastest.
neural::Precision getDefaultPrecision();

} // namespace catscope
