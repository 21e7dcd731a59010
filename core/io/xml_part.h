#pragma once

#include "core/io/zip_archive.h"

#include <QXmlStreamReader>

namespace catscope {

/// Streams one XML member of an Office Open XML file. `archive` must outlive it.
class XmlPart {
public:
    XmlPart(const ZipArchive &archive, const QString &name);
    ~XmlPart();
    Q_DISABLE_COPY_MOVE(XmlPart)

    /// Advances to the next start or end element. Returns false at the end of the part.
    bool readNextElement();
    /// Advances to the next start element. Returns false at the end of the part or of `enclosingElement`.
    bool readNextStartElement(QStringView enclosingElement = {});
    /// Advances to the end of the current start element.
    void skipElement();
    /// Returns the attribute of the current element that has the local name `name`, in any namespace.
    QString getAttribute(QStringView name) const;
    /// Appends the text of the current element to `text`. Throws if the result exceeds the size limit of a text.
    void appendElementText(QString &text);
    double getFractionRead() const;

    QXmlStreamReader xml;

private:
    class Device;
    void throwIfFailed() const;

    QString m_name;
    std::unique_ptr<Device> m_device;
    int m_depth = 0;
};

} // namespace catscope
