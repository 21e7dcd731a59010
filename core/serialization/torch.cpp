#include "core/serialization/torch.h"

#include "core/io/zip_archive.h"
#include "core/serialization/numpy.h"
#include "core/serialization/tensor_shape.h"

#include <QtEndian>

namespace catscope::torch {

using namespace pickle;

namespace {

/// A pickle whose tensors refer to storages by key, and those storages.
struct TorchFile {
    Document document;
    std::map<std::string, QByteArray, std::less<>> storages;

    /// `id` is the persistent id: ("storage", class, key, device, size).
    std::string_view findStorage(Value id) const
    {
        const auto storageEntry = storages.find(id.getItem(0).getItem(2).toString());
        if (id.getItem(0).getItem(1).getClassName() != "torch.FloatStorage" || storageEntry == storages.end())
            throw Error(Tr::tr("holds weights that are missing, or are not 32-bit numbers"));
        return toStringView(storageEntry->second);
    }
};

/// Layout: five pickles (magic number, version, system info, content, storage keys), then each storage prefixed by its
/// element count.
TorchFile readLegacyFormat(QByteArray remainingBytes)
{
    std::array<Document, 5> pickles;
    for (Document &pickleDocument : pickles) {
        qsizetype length = 0;
        pickleDocument = Document::parse(remainingBytes, {}, &length);
        remainingBytes = remainingBytes.sliced(length);
    }
    TorchFile file{std::move(pickles[3]), {}};
    qsizetype position = 0;
    pickles[4].getRoot().forEach([&](Value key) {
        const qsizetype availableBytes = remainingBytes.size() - position - 8;
        const auto elementCount =
            availableBytes < 0 ? 0 : qFromLittleEndian<quint64>(remainingBytes.constData() + position);
        if (availableBytes < 0 || elementCount > quint64(availableBytes) / sizeof(float))
            throw Error(Tr::tr("holds an array that is cut off"));
        position += 8 + (file.storages[std::string(key.toString())] =
                             remainingBytes.sliced(position + 8, qsizetype(elementCount * sizeof(float))))
                            .size();
    });
    return file;
}

TorchFile readZipFormat(const QByteArray &bytes)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    const ZipArchive archive(std::move(buffer));
    TorchFile file;
    for (const QString &member : archive.getMemberNames()) {
        if (member.endsWith("/data.pkl"))
            file.document = Document::parse(archive.read(member));
        else if (member.section('/', -2, -2) == "data")
            file.storages[member.section('/', -1).toStdString()] = archive.read(member);
    }
    return file;
}

/// `arguments` are those of _rebuild_tensor_v2: storage, offset, shape and strides.
Tensor rebuildTensor(std::string_view storage, Value arguments)
{
    Tensor tensor;
    arguments.getItem(2).forEach([&](Value size) { tensor.shape.push_back(size.toInt()); });
    const auto availableCount = std::int64_t(storage.size() / sizeof(float));
    const std::int64_t offset = arguments.getItem(1).toInt();
    std::int64_t elementCount = 1;
    for (std::size_t axis = tensor.shape.size(); axis-- > 0;) {
        const std::int64_t size = tensor.shape[axis];
        if (size < 1 || size > availableCount / elementCount ||
            (size > 1 && arguments.getItem(3).getItem(axis).toInt() != elementCount))
            throw Error(Tr::tr("shape %1 is not a contiguous layout within a storage of %2 values")
                            .arg(formatTensorShape(tensor.shape), QString::number(availableCount)));
        elementCount *= size;
    }
    if (offset < 0 || offset + elementCount > availableCount)
        throw Error(
            Tr::tr("shape %1 at offset %2 exceeds the storage of %3 values")
                .arg(formatTensorShape(tensor.shape), QString::number(offset), QString::number(availableCount)));
    tensor.values =
        numpy::Array(storage.substr(std::size_t(offset) * sizeof(float), std::size_t(elementCount) * sizeof(float)),
                     "f4")
            .toFloats();
    return tensor;
}

Tensor readTensor(Value value, const TorchFile *file)
{
    const Value arguments = value.getItem(Arguments);
    if (value.getClassName() == "torch.from_numpy")
        return {numpy::readShape(arguments.getItem(0)), numpy::readArray(arguments.getItem(0)).toFloats()};
    if (!value.getClassName().starts_with("torch._utils._rebuild_tensor"))
        throw Error(Tr::tr("holds another kind of value where weights should be"));
    if (file)
        return rebuildTensor(file->findStorage(arguments.getItem(0)), arguments);
    // In an ordinary pickle, each storage is embedded as a complete legacy-format file.
    const std::string_view bytes = arguments.getItem(0).getItem(Arguments).getItem(0).toBytes();
    const TorchFile embeddedFile = readLegacyFormat(QByteArray(bytes.data(), qsizetype(bytes.size())));
    return rebuildTensor(embeddedFile.findStorage(embeddedFile.document.getRoot()), arguments);
}

Weights readStateDict(Value stateDict, const TorchFile *file)
{
    constexpr std::size_t maxTensorCount = 200;
    Weights weights;
    stateDict.forEachPair([&](Value name, Value tensor) {
        if (weights.size() == maxTensorCount)
            throw Error(Tr::tr("the state dict has more than the limit of %1 tensors").arg(maxTensorCount));
        weights[std::string(name.toString())] = withErrorContext(
            Tr::tr("tensor “%1”").arg(toQString(name.toString()).left(100)), [&] { return readTensor(tensor, file); });
    });
    return weights;
}

} // namespace

Weights readWeights(Value stateDict)
{
    return readStateDict(stateDict, nullptr);
}

Weights readWeightsFile(const QByteArray &file)
{
    const TorchFile torchFile = file.startsWith("PK") ? readZipFormat(file) : readLegacyFormat(file);
    return readStateDict(torchFile.document.getRoot(), &torchFile);
}

Ref makeStateDict(Document &document, const Weights &weights)
{
    numpy::ArrayFactory arrayFactory(document);
    const Ref fromNumpy = document.addGlobal("torch", "from_numpy");
    std::vector<Ref> pairs;
    for (const auto &[name, tensor] : weights)
        pairs.insert(pairs.end(),
                     {document.addString(name),
                      document.addObject(Kind::Call, fromNumpy,
                                         document.addTuple({arrayFactory.createArray(tensor.values, tensor.shape)}))});
    return document.addContainer(Kind::Dict, pairs);
}

Ref embedWeightsFile(Document &document, const QByteArray &file)
{
    if (!std::in_range<std::uint32_t>(file.size()))
        throw Error(Tr::tr("has %L1 bytes; the limit for converted weights is 4 GiB").arg(file.size()));
    const Ref stream = document.addObject(Kind::Call, document.addGlobal("io", "BytesIO"),
                                          document.addTuple({document.addBlob(Kind::Bytes, toStringView(file))}));
    return document.addObject(Kind::Call, document.addGlobal("torch", "load"),
                              document.addTuple({stream, document.addString("cpu")}));
}

} // namespace catscope::torch
