#include "ui/model_widgets/link_cells.h"

#include "ui/widgets/theme.h"

namespace catscope {

Cell createConceptCell(const Model &model, const QString &cui)
{
    if (cui.isEmpty())
        return Cell::createMuted(u"–"_s);
    Cell cell(getConceptName(&model, cui));
    cell.toolTip = cell.text + '\n' + cui;
    return cell;
}

QString getLinkChangeLabel(LinkChangeKind kind)
{
    return std::array{Tr::tr("Same link"), Tr::tr("Unreviewed"), Tr::tr("Fixed"), Tr::tr("Broken"),
                      Tr::tr("Still wrong")}
        .at(std::size_t(kind));
}

Cell createLinkChangeCell(LinkChangeKind kind)
{
    Cell cell(getLinkChangeLabel(kind));
    if (kind == LinkChangeKind::Fixed)
        cell.icon = theme::createIcon("correct", theme::getPositiveColor());
    else if (kind == LinkChangeKind::Broken)
        cell.icon = theme::createIcon("incorrect", theme::getNegativeColor());
    cell.isMuted = cell.icon.isNull();
    return cell;
}

} // namespace catscope
