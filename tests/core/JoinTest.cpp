#include "core/project/JoinFile.h"
#include "tests/support/Scenes.h"

#include <QTest>

using namespace tilescope;

class JoinTest : public QObject {
    Q_OBJECT

    scenes::Folder m_folder;

    std::shared_ptr<const JoinedTable> read(const QByteArray& text) const
    {
        return readJoinFile(m_folder.write("areas.csv", text).toLocalFile(), "id", {}, {"0363", "B7"});
    }

private slots:
    void readsWhatSpreadsheetsSave_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("id,area\n0363,1200.5\nB7,1200\n");
        QTest::newRow("German") << QByteArray("\xef\xbb\xbfID;area\r\n363;1.200,5\r\nB7;1.200\r\n;\r\n");
        QTest::newRow("grouped") << QByteArray("id,area\n363.0,\"1,200.50\"\nb7,\"1,200\"\n");
        QTest::newRow("other key, title") << QByteArray("Floor areas\n\narea\tparcel\n1200,5\t 0363 \n1200\tB7");
        QTest::newRow("stated separator") << QByteArray("sep=;\rnr;area\r0363;1200,50\rB7;1 200\r");
    }
    void readsWhatSpreadsheetsSave()
    {
        QFETCH(QByteArray, text);
        const auto joined = read(text);
        QVERIFY2(!joined->failure, qPrintable(joined->failure.value_or(Failure()).message));
        QCOMPARE(joined->names, QStringList("area"));
        QCOMPARE(joined->rowCount(), 2U);
        QCOMPARE(joined->valueAt(joined->rowFor("0363").value(), 0), 1200.5);
        QCOMPARE(joined->valueAt(joined->rowFor("B7").value(), 0), 1200.0);
        QVERIFY(!joined->rowFor("B8") && !joined->rowFor({}));
    }

    void saysWhatIsWrong()
    {
        const auto messageOf = [this](const QByteArray& text) {
            return read(text)->failure.value_or(Failure()).message;
        };
        QVERIFY(messageOf("id;area\nB7;1,200\n").contains("decimal or a thousand"));
        QVERIFY(messageOf("id,area\nB7,12,5\n").contains("row 2"));
        QVERIFY(messageOf("name,area\nx,1\n").contains("no column"));
        QVERIFY(messageOf("").contains("areas.csv"));
    }

    void keysStayApartAndCodesStayText()
    {
        const auto joined = read("id,zip,id\n007,01234,a\n7,56789,b\n7,0,c\n");
        QCOMPARE(joined->repeatedCount(), 1U);
        QCOMPARE(joined->names, QStringList({"zip", "id_2"}));
        QCOMPARE(joined->valueAt(joined->rowFor("007").value(), 0).toString(), "01234");
        QCOMPARE(joined->valueAt(joined->rowFor(7LL).value(), 1), "b");
        QVERIFY(!joined->rowFor("07"));
    }
};

QTEST_GUILESS_MAIN(JoinTest)
#include "JoinTest.moc"
