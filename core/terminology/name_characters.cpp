#include "core/terminology/name_characters.h"

#include "core/pack/layout.h"
#include "core/serialization/pickle_json.h"
#include "core/terminology/records.h"

#include <QJsonArray>

namespace catscope {
namespace {

bool hasSign(std::string_view text)
{
    static const QRegularExpression signPattern(R"([+<>≤≥±]|\w[-−](?:$|[\s,;)/])|\([-−]\))");
    return toQString(text).contains(signPattern);
}

void putConfigValue(PackFiles &files, const QString &section, const QString &key, const QJsonValue &value)
{
    const QString member = layout::configDirectory + section + '/' + layout::dataFile;
    pickle::Document document = files.readPickle(member);
    const pickle::Value values = document[pickle::fromJson(document, QJsonObject{{key, value}}, {key})];
    document.setDictItem(document.getRoot().getRef(), key.toStdString(), values[key.toStdString()].getRef());
    files.put(member, document.serialize());
}

} // namespace

bool DroppedCharacters::inspectName(const TokenStream &tokens)
{
    const std::string_view text = tokens.getText();
    const bool isAsciiName = isAscii(text);
    if (isAsciiName && text.find_first_of("+-<>") == std::string_view::npos)
        return false;
    const auto isAsciiLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (std::ranges::count_if(text, isAsciiLetter) < tokens.getModel().getConfig().minLettersInName)
        return false; // The name is unusable with any tokens.
    bool losesLetter = false;
    for (int token = 0; !isAsciiName && token < tokens.size(); ++token) {
        const QString spelling = toQString(tokens.getLexicon().getSpelling(tokens[token].lexeme));
        if (!tokens.getLexeme(token).isPunctuation ||
            std::ranges::none_of(spelling, [](QChar c) { return c.isLetter(); }))
            continue;
        losesLetter = true;
        m_hasSplitLatin1Word |= spelling.front() >= u'À' && spelling.front() <= u'ÿ';
        // MedCAT compares the token's exact spelling.
        m_letterTokens.insert(
            {spelling, spelling.toLower(), spelling.toUpper(), spelling.left(1).toUpper() + spelling.mid(1).toLower()});
    }
    return losesLetter || hasSign(text);
}

bool DroppedCharacters::keepLetters(PackFiles &files, const ModelConfig &config) const
{
    if (m_hasSplitLatin1Word && config.usesSpacy() && !config.usesDiacritics) {
        putConfigValue(files, "general", "diacritics", true); // This changes the tokens, so it is a step of its own.
        return true;
    }
    if (m_letterTokens.empty())
        return false;
    putConfigValue(
        files, "preprocessing", "keep_punct",
        QJsonArray::fromStringList(config.keptPunctuation + QStringList(m_letterTokens.begin(), m_letterTokens.end())));
    return true;
}

} // namespace catscope
