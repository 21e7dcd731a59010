#pragma once

#include <QWidget>

namespace catscope {

/// A timeline of a patient's visits. One can be selected with the mouse or the arrow keys.
class Timeline : public QWidget {
    Q_OBJECT
public:
    struct Marker {
        qint64 time = 0;
        QString date;
        QString toolTip;
        bool hasDrugs = false;
        float effect = 0; ///< Drawn as a triangle above the marker.
    };

    Timeline();

    void setMarkers(std::vector<Marker> markers, int currentIndex);
    /// `effects` is keyed by marker index; other markers get an effect of 0.
    void setEffects(const std::map<int, float> &effects);
    int getCurrentIndex() const { return m_currentIndex; }
    void setCurrentIndex(int markerIndex);
    QPointF getMarkerCenter(int markerIndex) const;

signals:
    void currentIndexChanged();

protected:
    QSize sizeHint() const override;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int findNearestMarker(QPointF position) const;
    void paintDates(QPainter &painter) const;

    std::vector<Marker> m_markers;
    int m_currentIndex = -1;
};

} // namespace catscope
