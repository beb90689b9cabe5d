<document>
  <sentences docid="lpp_23">
    <amr id="lpp_1943.1206" order="1" />
    <amr id="lpp_1943.1207" order="2" />
    <amr id="lpp_1943.1208" order="3" />
    <amr id="lpp_1943.1209" order="4" />
    <amr id="lpp_1943.1210" order="5" />
    <amr id="lpp_1943.1211" order="6" />
    <amr id="lpp_1943.1212" order="7" />
    <amr id="lpp_1943.1213" order="8" />
    <amr id="lpp_1943.1214" order="9" />
    <amr id="lpp_1943.1215" order="10" />
    <amr id="lpp_1943.1216" order="11" />
    <amr id="lpp_1943.1217" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1207" variable="p" concept="prince" />
        <mention id="lpp_1943.1211" variable="p" concept="prince" />
        <mention id="lpp_1943.1215" variable="i" concept="i" />
        <mention id="lpp_1943.1216" variable="y2" concept="you" />
        <mention id="lpp_1943.1217" variable="p" concept="prince" />
        <mention id="lpp_1943.1217" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1217" parentvariable="s3" parentconcept="spend-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1208" variable="p" concept="person" />
        <mention id="lpp_1943.1209" variable="p" concept="person" />
        <mention id="lpp_1943.1211" variable="y" concept="you" />
        <mention id="lpp_1943.1212" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1209" variable="p2" concept="pill" />
        <mention id="lpp_1943.1211" variable="t" concept="that" />
        <mention id="lpp_1943.1212" variable="t" concept="they" />
        <mention id="lpp_1943.1214" variable="p" concept="pill" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1209" variable="s" concept="sell-01" />
        <mention id="lpp_1943.1211" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1214" variable="t" concept="temporal-quantity" />
        <mention id="lpp_1943.1215" variable="t" concept="temporal-quantity" />
        <implicitrole id="lpp_1943.1216" parentvariable="d" parentconcept="do-02" argument="ARG2" />
      </identchain>
    </identity>
  </relations>
</document>
