#include "core/linking/lexicon.h"

#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

namespace catscope {

Lexicon::Lexicon(const Model &model) : m_model(model)
{
    const ModelConfig &config = model.getConfig();
    for (const QString &punctuation : config.keptPunctuation)
        m_keptPunctuation.intern(punctuation.toStdString());
    // The entries of `wordsToSkip` are regular expressions, but nearly always literal words.
    for (const QString &word : config.wordsToSkip) {
        m_literalSkipWords.intern(word.toStdString());
        if (QRegularExpression::escape(word) != word)
            m_skipWordPattern.emplace("^(" + config.wordsToSkip.join('|') + ")$",
                                      QRegularExpression::UseUnicodePropertiesOption);
    }
    if (!config.usesSpacy())
        return;
    for (const QString &word : config.stopWords.value_or(QStringList()))
        m_stopWords.intern(word.toStdString());
    for (const std::string_view word :
         config.stopWords ? std::span<const std::string_view>() : spacy::getEnglishStopWords())
        m_stopWords.intern(word);
}

FormId Lexicon::addForm(std::string_view text)
{
    const FormId id = m_forms.intern(text);
    if (id == m_storedNames.size())
        m_storedNames.emplace_back(m_model.getTables().names.find(text));
    return id;
}

void Lexicon::createLexeme(std::string_view spelling)
{
    const std::string lowercase = unicode::toLowerCase(spelling);
    Lexeme lexeme{m_model.findWord(lowercase), addForm(lowercase)};
    // MedCAT treats any token that does not start with an ASCII letter or digit as punctuation.
    lexeme.isPunctuation =
        !unicode::isAsciiAlphanumeric(std::uint8_t(lowercase.front())) && m_keptPunctuation.find(spelling) == noId;
    lexeme.isStopWord = m_stopWords.find(lowercase) != noId;
    lexeme.isSkipped = lexeme.isPunctuation || (lexeme.isStopWord && m_model.getConfig().skipsStopWords) ||
                       (m_skipWordPattern ? m_skipWordPattern->match(toQString(lowercase)).hasMatch()
                                          : m_literalSkipWords.find(lowercase) != noId);
    lexeme.isContextWord = !lexeme.isSkipped && !lexeme.isStopWord && !unicode::isDigit(spelling);
    lexeme.isUppercase = unicode::isUpper(spelling);
    m_lexemes.push_back(lexeme);
    m_byteCount += spelling.size();
}

bool Lexicon::isFull() const
{
    return m_lexemes.size() > 300000 || m_byteCount > std::size_t(16) << 20;
}

void Lexicon::clear()
{
    m_spellings = {};
    m_lexemes.clear();
    m_forms = {};
    m_storedNames.clear();
    m_byteCount = 0;
    ++m_generation;
}

} // namespace catscope
