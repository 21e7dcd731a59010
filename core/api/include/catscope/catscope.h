#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#ifndef _WIN32
#define CATSCOPE_API __attribute__((visibility("default")))
#elif defined(CATSCOPE_API_EXPORTS)
#define CATSCOPE_API __declspec(dllexport)
#else
#define CATSCOPE_API __declspec(dllimport)
#endif

/// Catscope's public C++ interface. All strings, including paths, are UTF-8. Invalid input throws std::runtime_error,
/// with a message that names the file and the cause.
namespace catscope::api {

struct Entity {
    std::string cui;
    std::string name; ///< The concept's preferred name.
    std::string text; ///< The mention.
    int start = 0;    ///< In Unicode code points.
    int end = 0;      ///< Exclusive.
    double score = 0;
    std::map<std::string, std::string> metaAnnotations; ///< The value of each of the pack's tasks.
};

/// A metric with its sample size and 95% confidence interval.
struct Metric {
    double value = 0;
    std::int64_t sampleSize = 0;
    double lowerBound = 0;
    double upperBound = 1;
};

struct EvaluationResult {
    Metric precision;
    Metric recall;
    Metric f1;
    std::int64_t documentCount = 0;
    std::int64_t excludedTrainingDocumentCount = 0;
    std::string reportJson; ///< The report of `catscope-cli evaluate`.
};

struct TrainingParameters {
    std::vector<std::string> annotationPaths{}; ///< Projects or annotation files, for supervised training.
    std::vector<std::string> textPaths{};       ///< Documents for self-supervised training, which comes first.
    std::string linker{};                       ///< A value of `--linker`, except encoder; empty for the pack's.
    std::uint64_t seed = 0;
    bool allowsNewConcepts = false; ///< Accepts annotations whose concepts are mostly absent from the pack.
};

/// An immutable MedCAT model pack. Copies share their data, and all methods may be called from several threads.
class CATSCOPE_API ModelPack {
public:
    /// Loads a zip file, a directory or a v1 cdb.dat.
    static ModelPack load(const std::string &path);

    /// Returns the entities in the order of their start offsets.
    std::vector<Entity> getEntities(std::string_view text) const;
    /// Scores the pack on a project or annotation file. Throws if excluding its training documents leaves none.
    EvaluationResult evaluate(const std::string &goldPath, bool includesTrainingDocuments = false) const;
    /// Returns a trained copy.
    ModelPack train(const TrainingParameters &parameters) const;
    /// Returns the names that train() has learned from annotated spans. They are document text, and save() stores them.
    std::vector<std::string> getAddedNames() const;
    /// Writes a zip file that MedCAT loads. Throws if `path` is a project or a training input.
    void save(const std::string &path) const;

private:
    struct State;
    explicit ModelPack(std::shared_ptr<const State> state);

    std::shared_ptr<const State> m_state;
};

} // namespace catscope::api
