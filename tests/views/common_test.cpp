// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"
#include "views/stage/still_item.h"
#include "views/style/theme.h"

#include <QMetaEnum>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTest>

using namespace parlour;

class CommonTest : public QObject
{
    Q_OBJECT

private slots:
    void everyThemeHasEveryColour()
    {
        const QMetaEnum inks = QMetaEnum::fromType<Ink>();
        for (const QString& id : Theme::ids()) {
            for (const GameKind* game : catalog::games()) {
                for (int index = 0; index < inks.keyCount(); ++index)
                    QVERIFY2(Theme::named(id, game->id())[Ink(index)].isValid(), inks.key(index));
            }
        }
    }

    void the1984BitmapsAreTheOriginals()
    {
        const QMap<QString, QList<int>> originals = {
            {"heart", {0, 54, 127, 127, 62, 28, 8, 0}},
            {"diamond", {0, 0, 28, 62, 127, 62, 28, 8}},
            {"club", {0, 8, 28, 42, 127, 42, 8, 28}},
            {"spade", {0, 8, 28, 62, 127, 42, 8, 28}},
            {"ten", {0, 70, 201, 73, 73, 73, 230, 0}},
            {"back", {153, 90, 60, 255, 255, 60, 90, 150}}};
        for (const auto& [name, rows] : originals.asKeyValueRange()) {
            const QImage image = Theme::named("1984").sprite(name).toImage();
            QCOMPARE(image.size(), QSize(8, 8));
            for (int pixel = 0; pixel < 64; ++pixel)
                QCOMPARE(qAlpha(image.pixel(pixel % 8, pixel / 8)) > 0,
                         (rows[pixel / 8] >> (7 - pixel % 8) & 1) == 1);
        }
    }

    void theFontsCoverOurLanguages()
    {
        for (const QString& id : Theme::ids()) {
            for (const Face face : {Face::Text, Face::Title}) {
                for (const QChar letter : QString("azAZ09%&<…áéíóúüñ¿¡äöÄÖÜßàâçèêëîïôùûœÉÀÇ«»"))
                    QVERIFY2(Theme::named(id).font(face).covers(letter), qPrintable(letter));
            }
        }
    }

    void anyTextIsElidedToFit()
    {
        const PixelFont& font = Theme::named({}).font(Face::Text);
        QCOMPARE(font.elided("Ann", 40), "Ann");
        QCOMPARE(font.width("e\u0301"), font.width("é"));
        for (const QString& unit :
             QStringList{"W", "Жук ", "山", "مرحبا ", "😀", "a\u0301\u0302\u0303"}) {
            for (const int room : {0, 3, 20, 41, 200}) {
                const QString shown = font.elided(unit.repeated(5000), room);
                QVERIFY(font.width(shown) <= room);
                QVERIFY(shown.isValidUtf16());
                QVERIFY(room < 20 || shown.endsWith(u'…'));
            }
        }
    }

    void aPatternHasNoSeamsAtAnyScale()
    {
        const QPixmap tile = Theme::named("1984").sprite("back");
        const QRect area(3, 1, 37, 20);
        const auto painted = [](int scale, qreal ratio, const auto& paint) {
            QImage image(QSize(44, 24) * scale, QImage::Format_RGB32);
            image.fill(Qt::green);
            image.setDevicePixelRatio(ratio);
            QPainter painter(&image);
            painter.scale(scale / ratio, scale / ratio);
            paint(painter);
            painter.end();
            image.setDevicePixelRatio(1);
            return image;
        };
        StillItem item(area, StillItem::Picture{tile});
        const QStyleOptionGraphicsItem option;
        const QImage plain =
            painted(1, 1, [&](QPainter& painter) { painter.drawTiledPixmap(area, tile); });
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
            for (const int scale : {2, 3, 7}) {
                QCOMPARE(painted(scale, ratio,
                                 [&](QPainter& painter) { item.paint(&painter, &option, {}); }),
                         plain.scaled(plain.size() * scale));
            }
        }
    }
};

QTEST_MAIN(CommonTest)
#include "common_test.moc"
