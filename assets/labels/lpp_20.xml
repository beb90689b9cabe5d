<document>
  <sentences docid="lpp_20">
    <amr id="lpp_1943.1024" order="1" />
    <amr id="lpp_1943.1025" order="2" />
    <amr id="lpp_1943.1026" order="3" />
    <amr id="lpp_1943.1027" order="4" />
    <amr id="lpp_1943.1028" order="5" />
    <amr id="lpp_1943.1029" order="6" />
    <amr id="lpp_1943.1030" order="7" />
    <amr id="lpp_1943.1031" order="8" />
    <amr id="lpp_1943.1032" order="9" />
    <amr id="lpp_1943.1033" order="10" />
    <amr id="lpp_1943.1034" order="11" />
    <amr id="lpp_1943.1035" order="12" />
    <amr id="lpp_1943.1036" order="13" />
    <amr id="lpp_1943.1037" order="14" />
    <amr id="lpp_1943.1038" order="15" />
    <amr id="lpp_1943.1039" order="16" />
    <amr id="lpp_1943.1040" order="17" />
    <amr id="lpp_1943.1041" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1025" variable="p" concept="prince" />
        <mention id="lpp_1943.1027" variable="h" concept="he" />
        <mention id="lpp_1943.1028" variable="h" concept="he" />
        <mention id="lpp_1943.1030" variable="p" concept="prince" />
        <mention id="lpp_1943.1031" variable="h" concept="he" />
        <mention id="lpp_1943.1032" variable="h" concept="he" />
        <mention id="lpp_1943.1034" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1034" parentvariable="s" parentconcept="sad-02" argument="ARG1" />
        <mention id="lpp_1943.1035" variable="h" concept="he" />
        <mention id="lpp_1943.1037" variable="h" concept="he" />
        <mention id="lpp_1943.1038" variable="i" concept="i" />
        <mention id="lpp_1943.1039" variable="h" concept="he" />
        <mention id="lpp_1943.1040" variable="i" concept="i" />
        <mention id="lpp_1943.1041" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1028" variable="r" concept="rose" />
        <mention id="lpp_1943.1029" variable="r" concept="rose" />
        <mention id="lpp_1943.1030" variable="t" concept="they" />
        <mention id="lpp_1943.1031" variable="t" concept="they" />
        <mention id="lpp_1943.1032" variable="y2" concept="you" />
        <implicitrole id="lpp_1943.1032" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="lpp_1943.1033" variable="r" concept="rose" />
        <mention id="lpp_1943.1036" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1028" variable="g" concept="garden" />
        <mention id="lpp_1943.1036" variable="g" concept="garden" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1031" variable="f" concept="flower" />
        <mention id="lpp_1943.1035" variable="f" concept="flower" />
        <mention id="lpp_1943.1035" variable="s" concept="she" />
        <mention id="lpp_1943.1037" variable="s2" concept="she" />
        <mention id="lpp_1943.1038" variable="s" concept="she" />
        <mention id="lpp_1943.1039" variable="f" concept="flower" />
        <mention id="lpp_1943.1039" variable="r2" concept="rose" />
        <mention id="lpp_1943.1040" variable="r" concept="rose" />
      </identchain>
    </identity>
  </relations>
</document>
