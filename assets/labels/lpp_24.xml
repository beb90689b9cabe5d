<document>
  <sentences docid="lpp_24">
    <amr id="lpp_1943.1218" order="1" />
    <amr id="lpp_1943.1219" order="2" />
    <amr id="lpp_1943.1220" order="3" />
    <amr id="lpp_1943.1221" order="4" />
    <amr id="lpp_1943.1222" order="5" />
    <amr id="lpp_1943.1223" order="6" />
    <amr id="lpp_1943.1224" order="7" />
    <amr id="lpp_1943.1225" order="8" />
    <amr id="lpp_1943.1226" order="9" />
    <amr id="lpp_1943.1227" order="10" />
    <amr id="lpp_1943.1228" order="11" />
    <amr id="lpp_1943.1229" order="12" />
    <amr id="lpp_1943.1230" order="13" />
    <amr id="lpp_1943.1231" order="14" />
    <amr id="lpp_1943.1232" order="15" />
    <amr id="lpp_1943.1233" order="16" />
    <amr id="lpp_1943.1234" order="17" />
    <amr id="lpp_1943.1235" order="18" />
    <amr id="lpp_1943.1236" order="19" />
    <amr id="lpp_1943.1237" order="20" />
    <amr id="lpp_1943.1238" order="21" />
    <amr id="lpp_1943.1239" order="22" />
    <amr id="lpp_1943.1240" order="23" />
    <amr id="lpp_1943.1241" order="24" />
    <amr id="lpp_1943.1242" order="25" />
    <amr id="lpp_1943.1243" order="26" />
    <amr id="lpp_1943.1244" order="27" />
    <amr id="lpp_1943.1245" order="28" />
    <amr id="lpp_1943.1246" order="29" />
    <amr id="lpp_1943.1247" order="30" />
    <amr id="lpp_1943.1248" order="31" />
    <amr id="lpp_1943.1249" order="32" />
    <amr id="lpp_1943.1250" order="33" />
    <amr id="lpp_1943.1251" order="34" />
    <amr id="lpp_1943.1252" order="35" />
    <amr id="lpp_1943.1253" order="36" />
    <amr id="lpp_1943.1254" order="37" />
    <amr id="lpp_1943.1255" order="38" />
    <amr id="lpp_1943.1256" order="39" />
    <amr id="lpp_1943.1257" order="40" />
    <amr id="lpp_1943.1258" order="41" />
    <amr id="lpp_1943.1259" order="42" />
    <amr id="lpp_1943.1260" order="43" />
    <amr id="lpp_1943.1261" order="44" />
    <amr id="lpp_1943.1262" order="45" />
    <amr id="lpp_1943.1263" order="46" />
    <amr id="lpp_1943.1264" order="47" />
    <amr id="lpp_1943.1265" order="48" />
    <amr id="lpp_1943.1266" order="49" />
    <amr id="lpp_1943.1267" order="50" />
    <amr id="lpp_1943.1268" order="51" />
    <amr id="lpp_1943.1269" order="52" />
    <amr id="lpp_1943.1270" order="53" />
    <amr id="lpp_1943.1271" order="54" />
    <amr id="lpp_1943.1272" order="55" />
    <amr id="lpp_1943.1273" order="56" />
    <amr id="lpp_1943.1274" order="57" />
    <amr id="lpp_1943.1275" order="58" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1219" variable="i" concept="i" />
        <mention id="lpp_1943.1221" variable="i" concept="i" />
        <mention id="lpp_1943.1222" variable="i" concept="i" />
        <mention id="lpp_1943.1223" variable="i" concept="i" />
        <mention id="lpp_1943.1225" variable="i" concept="i" />
        <mention id="lpp_1943.1226" variable="i" concept="i" />
        <mention id="lpp_1943.1229" variable="i" concept="i" />
        <mention id="lpp_1943.1232" variable="i" concept="i" />
        <mention id="lpp_1943.1234" variable="i" concept="i" />
        <mention id="lpp_1943.1238" variable="i" concept="i" />
        <mention id="lpp_1943.1239" variable="i" concept="i" />
        <mention id="lpp_1943.1240" variable="i" concept="i" />
        <mention id="lpp_1943.1241" variable="i" concept="i" />
        <mention id="lpp_1943.1242" variable="i" concept="i" />
        <mention id="lpp_1943.1243" variable="i" concept="i" />
        <mention id="lpp_1943.1244" variable="i" concept="i" />
        <mention id="lpp_1943.1247" variable="i" concept="i" />
        <mention id="lpp_1943.1249" variable="i" concept="i" />
        <mention id="lpp_1943.1250" variable="i" concept="i" />
        <mention id="lpp_1943.1253" variable="i" concept="i" />
        <mention id="lpp_1943.1257" variable="i" concept="i" />
        <mention id="lpp_1943.1258" variable="i" concept="i" />
        <mention id="lpp_1943.1261" variable="i" concept="i" />
        <mention id="lpp_1943.1263" variable="i" concept="i" />
        <mention id="lpp_1943.1265" variable="y" concept="you" />
        <mention id="lpp_1943.1266" variable="i" concept="i" />
        <mention id="lpp_1943.1267" variable="i" concept="i" />
        <mention id="lpp_1943.1268" variable="i" concept="i" />
        <mention id="lpp_1943.1269" variable="i" concept="i" />
        <mention id="lpp_1943.1270" variable="i" concept="i" />
        <mention id="lpp_1943.1272" variable="i" concept="i" />
        <mention id="lpp_1943.1273" variable="i" concept="i" />
        <mention id="lpp_1943.1274" variable="i" concept="i" />
        <mention id="lpp_1943.1275" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1219" variable="d2" concept="desert" />
        <mention id="lpp_1943.1235" variable="d" concept="desert" />
        <mention id="lpp_1943.1251" variable="d" concept="desert" />
        <mention id="lpp_1943.1253" variable="d" concept="desert" />
        <mention id="lpp_1943.1254" variable="d2" concept="desert" />
        <mention id="lpp_1943.1256" variable="d" concept="desert" />
        <mention id="lpp_1943.1264" variable="d" concept="desert" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1221" variable="p" concept="prince" />
        <mention id="lpp_1943.1221" variable="y" concept="you" />
        <mention id="lpp_1943.1222" variable="p" concept="prince" />
        <mention id="lpp_1943.1223" variable="m" concept="man" />
        <mention id="lpp_1943.1226" variable="h" concept="he" />
        <mention id="lpp_1943.1227" variable="i" concept="i" />
        <mention id="lpp_1943.1228" variable="h" concept="he" />
        <mention id="lpp_1943.1230" variable="h2" concept="he" />
        <mention id="lpp_1943.1231" variable="h" concept="he" />
        <mention id="lpp_1943.1232" variable="h" concept="he" />
        <mention id="lpp_1943.1239" variable="p" concept="prince" />
        <mention id="lpp_1943.1239" variable="y" concept="you" />
        <implicitrole id="lpp_1943.1240" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="lpp_1943.1241" variable="h" concept="he" />
        <mention id="lpp_1943.1242" variable="h" concept="he" />
        <mention id="lpp_1943.1244" variable="h" concept="he" />
        <mention id="lpp_1943.1245" variable="h" concept="he" />
        <mention id="lpp_1943.1246" variable="h" concept="he" />
        <mention id="lpp_1943.1247" variable="h" concept="he" />
        <mention id="lpp_1943.1248" variable="h" concept="he" />
        <mention id="lpp_1943.1251" variable="p" concept="prince" />
        <mention id="lpp_1943.1256" variable="p" concept="prince" />
        <mention id="lpp_1943.1263" variable="p" concept="prince" />
        <mention id="lpp_1943.1265" variable="h" concept="he" />
        <mention id="lpp_1943.1266" variable="p" concept="prince" />
        <mention id="lpp_1943.1270" variable="h" concept="he" />
        <mention id="lpp_1943.1272" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.1272" parentvariable="s8" parentconcept="smile-01" argument="ARG0" />
        <mention id="lpp_1943.1273" variable="h" concept="he" />
        <mention id="lpp_1943.1274" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1222" variable="f" concept="fox" />
        <mention id="lpp_1943.1223" variable="f" concept="fox" />
        <implicitrole id="lpp_1943.1224" parentvariable="c2" parentconcept="concern-02" argument="ARG1" />
        <mention id="lpp_1943.1227" variable="f2" concept="fox" />
        <mention id="lpp_1943.1265" variable="f" concept="fox" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1223" variable="t" concept="this" />
        <implicitrole id="lpp_1943.1224" parentvariable="c2" parentconcept="concern-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1224" variable="c2" concept="concern-02" />
        <implicitrole id="lpp_1943.1225" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1225" variable="t" concept="thirst-01" />
        <mention id="lpp_1943.1238" variable="t" concept="thirst-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1228" variable="p" concept="possible-01" />
        <implicitrole id="lpp_1943.1229" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1232" variable="t3" concept="thirst-01" />
        <mention id="lpp_1943.1239" variable="t" concept="thirst-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.1233" variable="w" concept="we" />
        <mention id="lpp_1943.1236" variable="w" concept="we" />
        <implicitrole id="lpp_1943.1236" parentvariable="w2" parentconcept="walk-01" argument="ARG0" />
        <mention id="lpp_1943.1237" variable="w" concept="we" />
        <mention id="lpp_1943.1250" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.1233" variable="l" concept="look-01" />
        <mention id="lpp_1943.1235" variable="l" concept="look-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.1236" variable="w2" concept="walk-01" />
        <mention id="lpp_1943.1237" variable="t" concept="trudge-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.1237" variable="s" concept="star" />
        <mention id="lpp_1943.1238" variable="t2" concept="they" />
        <mention id="lpp_1943.1248" variable="s5" concept="star" />
        <mention id="lpp_1943.1264" variable="s2" concept="star" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.1239" variable="t3" concept="truth-value" />
        <implicitrole id="lpp_1943.1240" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.1240" variable="d" concept="demand-01" />
        <mention id="lpp_1943.1241" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.1242" variable="p" concept="possible-01" />
        <mention id="lpp_1943.1243" variable="a" concept="answer" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.1248" variable="f" concept="flower" />
        <mention id="lpp_1943.1272" variable="f" concept="flower" />
        <mention id="lpp_1943.1272" variable="r" concept="rose" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.1248" variable="b" concept="beautiful-02" />
        <mention id="lpp_1943.1249" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.1248" variable="s" concept="speak-01" />
        <implicitrole id="lpp_1943.1249" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.1250" variable="s" concept="sand" />
        <mention id="lpp_1943.1257" variable="s2" concept="sand" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.1250" variable="m" concept="moon" />
        <mention id="lpp_1943.1270" variable="m2" concept="moon" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.1251" variable="b" concept="beautiful-02" />
        <mention id="lpp_1943.1252" variable="t2" concept="that" />
        <mention id="lpp_1943.1256" variable="b" concept="beautiful-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.1255" variable="g" concept="gleam-01" />
        <mention id="lpp_1943.1257" variable="r" concept="radiate-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.1258" variable="h" concept="house" />
        <mention id="lpp_1943.1260" variable="h" concept="house" />
        <implicitrole id="lpp_1943.1260" parentvariable="e" parentconcept="enchant-01" argument="ARG1" />
        <mention id="lpp_1943.1261" variable="h2" concept="home" />
        <mention id="lpp_1943.1264" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.1258" variable="t2" concept="treasure" />
        <mention id="lpp_1943.1259" variable="i" concept="it" />
        <mention id="lpp_1943.1260" variable="i" concept="it" />
        <implicitrole id="lpp_1943.1260" parentvariable="e" parentconcept="enchant-01" argument="ARG0" />
        <mention id="lpp_1943.1261" variable="s" concept="secret" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.1262" variable="y" concept="yes" />
        <implicitrole id="lpp_1943.1263" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.1264" variable="g2" concept="give-01" />
        <implicitrole id="lpp_1943.1265" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.1266" variable="s2" concept="sleep-01" />
        <mention id="lpp_1943.1272" variable="s2" concept="sleep-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.1266" variable="w" concept="walk-01" />
        <mention id="lpp_1943.1275" variable="w2" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.1267" variable="m" concept="move-05" />
        <mention id="lpp_1943.1272" variable="m" concept="move-05" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.1268" variable="t" concept="treasure" />
        <implicitrole id="lpp_1943.1269" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
    </identity>
  </relations>
</document>
