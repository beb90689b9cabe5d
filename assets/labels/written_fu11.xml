<document>
  <sentences docid="written_fu11">
    <amr id="written_fu11.1" order="1" />
    <amr id="written_fu11.2" order="2" />
    <amr id="written_fu11.3" order="3" />
    <amr id="written_fu11.4" order="4" />
    <amr id="written_fu11.5" order="5" />
    <amr id="written_fu11.6" order="6" />
    <amr id="written_fu11.7" order="7" />
    <amr id="written_fu11.8" order="8" />
    <amr id="written_fu11.9" order="9" />
    <amr id="written_fu11.10" order="10" />
    <amr id="written_fu11.11" order="11" />
    <amr id="written_fu11.12" order="12" />
    <amr id="written_fu11.13" order="13" />
    <amr id="written_fu11.14" order="14" />
    <amr id="written_fu11.15" order="15" />
    <amr id="written_fu11.16" order="16" />
    <amr id="written_fu11.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu11.1" variable="i" concept="i" />
        <mention id="written_fu11.2" variable="i" concept="i" />
        <mention id="written_fu11.3" variable="i" concept="i" />
        <implicitrole id="written_fu11.8" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fu11.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fu11.11" variable="i" concept="i" />
        <mention id="written_fu11.15" variable="i" concept="i" />
        <mention id="written_fu11.16" variable="i" concept="i" />
        <mention id="written_fu11.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu11.1" variable="p" concept="person" />
        <mention id="written_fu11.2" variable="s" concept="she" />
        <mention id="written_fu11.3" variable="s2" concept="she" />
        <mention id="written_fu11.8" variable="p" concept="person" />
        <implicitrole id="written_fu11.8" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fu11.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu11.1" variable="h3" concept="habit" />
        <mention id="written_fu11.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu11.3" variable="p" concept="person" />
        <mention id="written_fu11.8" variable="p2" concept="person" />
        <mention id="written_fu11.10" variable="p" concept="person" />
        <mention id="written_fu11.15" variable="p" concept="person" />
        <mention id="written_fu11.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu11.3" variable="p2" concept="person" />
        <mention id="written_fu11.9" variable="g" concept="girl" />
        <mention id="written_fu11.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu11.4" variable="c2" concept="commune" />
        <implicitrole id="written_fu11.5" parentvariable="p" parentconcept="purchase-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu11.4" variable="y" concept="yield-01" />
        <mention id="written_fu11.5" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu11.5" variable="s" concept="state" />
        <implicitrole id="written_fu11.5" parentvariable="t" parentconcept="take-away-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu11.7" variable="v" concept="village" />
        <mention id="written_fu11.17" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu11.11" variable="c" concept="county" />
        <mention id="written_fu11.12" variable="c2" concept="county" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu11.14" variable="a" concept="article" />
        <mention id="written_fu11.15" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
