use piles_and_bowls::Code;

use super::{assert_piles, assert_refused, candy, piles};

#[test]
fn a_column_of_names_or_indices_labels_the_rest() {
    assert_piles(
        &[6, 2, 9],
        &[
            "A,6\nB,2\nC,9",
            "Ann 6\nBo 2\nCy 9",
            "Week 3\nAnn,6\nBo,2\nCy,9",
            "Heap A 6\nHeap B 2\nHeap C 9",
            "cards,pile\n9,3\n6,1\n2,2",
            "Haufen;Karten\n1;6\n2;2\n3;9",
            "# id,amount\n7,6\n8,2\n9,9",
            "   size\n0  6\n1  2\n2  9",
            ",size\n0,6\n1,2\n2,9",
            ",0\n0,6\n1,2\n2,9",
            "Unnamed: 0,size\n0,6\n1,2\n2,9",
            "\"\",\"x\"\n\"1\",6\n\"2\",2\n\"3\",9",
            "| heap | size |\n|:--|--:|\n| 1 | 6 |\n| 2 | 2 |\n| 3 | 9 |",
            "pile;cards\r\n3;9\r\n1;6\r\n2;2\r\n",
            "pile\tcards\n1.0\t6.0\n2.0\t2.0\n3.0\t9.0",
            "My class,,\n,,\nname,age,cards\n\"Lee, Ann\",12,6\n\"Bo\nsenior\",13,2\nAl,11,\nCy,12,9\nTotal,,17",
            "date,cards\n2026-05-04,6\n2026-05-02,2\n2026-05-03,9",
        ],
    );
}

#[test]
fn a_list_may_lie_across_a_table_or_in_one_cell() {
    assert_piles(
        &[6, 2, 9],
        &[
            "Heap 1,Heap 2,Heap 3\n6,2,9",
            "Ann,Bo,Cy\n6,2,9",
            "name,A,B,C\nMine,6,2,9",
            "pile 1,pile 2,pile 3,total\n6,2,9,17",
            "pile,1,2,3\ncards,6,2,9",
            "Game,Piles\n4,\"6, 2, 9\"",
            "cards,piles,loop\n17,6 2 9,6",
        ],
    );
    assert_piles(&[1_500, 300], &["pile,cards\n1,\"1,500\"\n2,300", "\"1,500\",\"300\""]);
    assert_piles(&[250, 500], &["turn,pile 1,pile 2\n0,250,500"]);
}

#[test]
fn the_extras_may_have_a_line_or_a_column() {
    for text in [
        "bowl,candies\n0,1\n1,0\n2,0\nextra,2",
        "bowl,candies\n2,0\n0,1\n1,0\nExtra: 2",
        "bowl,candies,seen\n0,1,yes\n1,0,no\n2,0,no\nextra,2,yes",
        "bowls,extra\n\"1, 0, 0\",2",
        "bowl 0,bowl 1,bowl 2,extra\n1,0,0,2",
        "bowl,candies,extra\n0,1,2\n1,0,\n2,0,2",
    ] {
        assert_eq!(candy(text), Ok((vec![1, 0, 0], Some(2))), "{text:?}");
    }
    assert_refused(candy, ("A,B,C\n,1,0", Code::Malformed, ",1,0", "left blank"));
    assert_refused(candy, ("Ann,\nBo,0\nCy,1", Code::Malformed, "Ann,", "has no number"));
    assert_refused(candy, ("bowl,candies\n0,1\n1,\n2,0", Code::Malformed, "1,", "left blank"));
}

#[test]
fn refusals_point_at_the_cell() {
    for case in [
        ("name,cards\nAnn,NaN\nBo,2\nCy,9", Code::WrongType, "NaN", "not a number"),
        ("name,cards\nAnn,lots\nBo,2\nCy,9", Code::WrongType, "lots", "not a number"),
        ("name,cards", Code::Malformed, "name,cards", "no numbers under them"),
        ("My class\nname;age\r\n", Code::Malformed, "name;age", "no numbers under them"),
        ("turn,pile 1\n", Code::Malformed, "turn,pile 1", "no numbers under them"),
        ("six, two\n", Code::WrongType, "six", "not a number"),
        ("name,cards\nAnn,6\nBo 2", Code::Malformed, "Bo 2", "not cut into cells"),
        ("name,cards\nAnn,####\nBo,2", Code::WrongType, "####", "too narrow"),
        ("A,B,C\nabout 6,2,9", Code::WrongType, "about", "not a number"),
        ("pile,cards\n1,6\n,2", Code::Malformed, "2", "not numbered"),
        ("A,B,C\n6,x,9", Code::WrongType, "x", "not a number"),
        ("pile,cards\n1,6\n2,-2", Code::Negative, "-2", "negative"),
        ("pile,cards\n1,1,500\n2,300", Code::Malformed, "500", "too many cells"),
        ("pile,cards\n1,6\n2,2\nSumme,8", Code::WrongType, "Summe", "not a number"),
        ("pile,cards\n1,6\n2,2\nTotal,9", Code::Malformed, "9", "add up to 8"),
        ("pile,cards\n1,\n2,", Code::Empty, "", "no piles"),
        ("pile;cards\n1;1.500\n2;300", Code::Ambiguous, "1.500", "digits grouped"),
        ("cards,positions,loops\n8,22,2", Code::Malformed, "positions", "table of results"),
    ] {
        assert_refused(piles, case);
    }
}
