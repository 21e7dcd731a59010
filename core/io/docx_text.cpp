#include "core/io/docx_text.h"

#include "core/io/text_input.h"
#include "core/io/xml_part.h"

#include <QRegularExpression>

namespace catscope {
namespace {

QString findDocxMainPart(const ZipArchive &archive)
{
    static const QRegularExpression mainPartPattern(R"(^word/document\d*\.xml$)");
    return archive.getMemberNames().filter(mainPartPattern).value(0);
}

/// Returns the character that the current empty element stands for, or a null character.
QChar getElementCharacter(const XmlPart &part)
{
    const QStringView name = part.xml.name();
    if (name == u"tab" || name == u"ptab")
        return u'\t';
    if (name == u"br" || name == u"cr")
        return u'\n';
    if (name == u"sym") // A glyph of a symbol font, which has no Unicode value.
        return QChar::ReplacementCharacter;
    return name == u"noBreakHyphen" ? QChar(u'-') : QChar();
}

QString readDocxPart(const ZipArchive &archive, const QString &partName, bool &hasEmbeddedFile)
{
    // Paragraph properties, deleted text, and the duplicate of a text box for old versions of Word.
    static const QStringList skippedElements{"pPr", "del", "moveFrom", "Fallback", "rt"};
    QString text;
    for (XmlPart part(archive, partName); part.readNextElement();) {
        const QStringView name = part.xml.name();
        if (name == u"p" && (part.xml.isEndElement() || (!text.isEmpty() && !text.endsWith(u'\n'))))
            text += u'\n';
        if (part.xml.isEndElement())
            continue;
        hasEmbeddedFile |= name == u"altChunk";
        if (name == u"t")
            part.appendElementText(text);
        else if (skippedElements.contains(name))
            part.skipElement();
        else if (const QChar character = getElementCharacter(part); !character.isNull())
            text += character;
        if (std::size_t(text.size()) > maxTextBytes)
            throw Error(Tr::tr("holds more than the limit of %1 MiB in one piece").arg(maxTextBytes >> 20));
    }
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

} // namespace

bool isDocxArchive(const ZipArchive &archive)
{
    return !findDocxMainPart(archive).isEmpty();
}

DocxText readDocxText(const ZipArchive &archive)
{
    static const QRegularExpression otherPartPattern(R"(^word/(header|footer|footnotes|endnotes|comments)\d*\.xml$)");
    DocxText text;
    text.body = readDocxPart(archive, findDocxMainPart(archive), text.hasUnreadText).toStdString();
    for (const QString &partName : archive.getMemberNames().filter(otherPartPattern)) {
        if (!text.hasUnreadText && !readDocxPart(archive, partName, text.hasUnreadText).trimmed().isEmpty())
            text.hasUnreadText = true;
    }
    return text;
}

} // namespace catscope
