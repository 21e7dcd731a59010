#pragma once

#include <QStringList>

#include <optional>
#include <string_view>

namespace catscope {

enum class ScoreKind : std::uint8_t { Similarity, Probability };

/// Identifies a linker. Each of Catscope's linkers defines its id as a constant in its own directory.
struct LinkerId {
    /// The name on the command line and in stored files, and the key of the model's LinkerState. A string literal.
    std::string_view name;
    ScoreKind scoreKind = ScoreKind::Similarity;
    bool needsTraining = true; ///< If false, the linker also runs on a model that has no LinkerState for it.

    bool operator==(const LinkerId &) const = default;
};

/// MedCAT's two linkers, which a pack's config can name.
inline constexpr LinkerId contextLinkerId{"context"};
inline constexpr LinkerId twoStepLinkerId{"two-step"};

inline bool isMedCatLinker(LinkerId linker)
{
    return linker == contextLinkerId || linker == twoStepLinkerId;
}

inline bool hasProbabilityScores(LinkerId linker)
{
    return linker.scoreKind == ScoreKind::Probability;
}

/// Makes `linker` known to parseLinkerName(). Called by registerLinker().
void registerLinkerId(LinkerId linker);
/// Returns the names of the registered linkers, in the order of registration.
QStringList getLinkerNames();
QString getLinkerName(LinkerId linker);
std::optional<LinkerId> parseLinkerName(const QString &name);
/// For a name in a stored file: throws if no such linker is registered.
LinkerId parseStoredLinkerName(const QString &name);

} // namespace catscope
