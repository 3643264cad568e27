// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"
#include "views/input/keyboard.h"
#include "views/stage/still_item.h"
#include "views/style/theme.h"

#include <QKeyEvent>
#include <QMetaEnum>
#include <QPainter>
#include <QTest>

using namespace parlour;

class CommonTest : public QObject
{
    Q_OBJECT

    static KeyStroke read(Keyboard& keyboard, QEvent::Type type, int key, quint32 scanCode,
                          quint64 time = 0, Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0);
        event.setTimestamp(time);
        return keyboard.read(event);
    }

    static KeyStroke pressed(int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
    {
        Keyboard keyboard;
        return read(keyboard, QEvent::KeyPress, key, scanCode, 1, modifiers);
    }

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
        StillItem item;
        item.display(area, StillItem::Picture{tile});
        const QImage plain =
            painted(1, 1, [&](QPainter& painter) { painter.drawTiledPixmap(area, tile); });
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
            for (const int scale : {2, 3, 7}) {
                QCOMPARE(
                    painted(scale, ratio, [&](QPainter& painter) { item.paint(&painter, {}, {}); }),
                    plain.scaled(plain.size() * scale));
            }
        }
    }

    void keysMeanTheSameOnEveryLayout()
    {
        QCOMPARE(pressed(Qt::Key_Ampersand, 10).key, Qt::Key_1); // AZERTY
        QCOMPARE(pressed(Qt::Key_Agrave, 19).key, Qt::Key_0);
        QCOMPARE(pressed(Qt::Key_A, 24).key, Qt::Key_A);
        QCOMPARE(pressed(Qt::Key_Z, 25).place, Qt::Key_W);
        QCOMPARE(pressed(u'З', 33).key, Qt::Key_P); // Russian
        QCOMPARE(pressed(Qt::Key_End, 87, Qt::KeypadModifier).key, Qt::Key_1);
        QCOMPARE(pressed(Qt::Key_Enter, 104, Qt::KeypadModifier).key, Qt::Key_Return);
    }

    void aRepeatIsToldByItsTimestamp()
    {
        Keyboard keyboard;
        read(keyboard, QEvent::KeyRelease, Qt::Key_0, 19, 500);
        QVERIFY(read(keyboard, QEvent::KeyPress, Qt::Key_0, 19, 500).isRepeat);
        QVERIFY(!read(keyboard, QEvent::KeyPress, Qt::Key_1, 10, 500).isRepeat);
        QVERIFY(!read(keyboard, QEvent::KeyPress, Qt::Key_0, 19, 540).isRepeat);

        read(keyboard, QEvent::KeyRelease, Qt::Key_0, 19, 0); // as under a screen reader
        QVERIFY(!read(keyboard, QEvent::KeyPress, Qt::Key_0, 19, 0).isRepeat);
    }
};

QTEST_MAIN(CommonTest)
#include "common_test.moc"
