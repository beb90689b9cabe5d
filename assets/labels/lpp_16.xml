<document>
  <sentences docid="lpp_16">
    <amr id="lpp_1943.917" order="1" />
    <amr id="lpp_1943.918" order="2" />
    <amr id="lpp_1943.919" order="3" />
    <amr id="lpp_1943.920" order="4" />
    <amr id="lpp_1943.921" order="5" />
    <amr id="lpp_1943.922" order="6" />
    <amr id="lpp_1943.923" order="7" />
    <amr id="lpp_1943.924" order="8" />
    <amr id="lpp_1943.925" order="9" />
    <amr id="lpp_1943.926" order="10" />
    <amr id="lpp_1943.927" order="11" />
    <amr id="lpp_1943.928" order="12" />
    <amr id="lpp_1943.929" order="13" />
    <amr id="lpp_1943.930" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.918" variable="p" concept="planet" />
        <mention id="lpp_1943.919" variable="p2" concept="planet" />
        <mention id="lpp_1943.920" variable="t" concept="there" />
        <mention id="lpp_1943.921" variable="p3" concept="planet" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.921" variable="i3" concept="i" />
        <implicitrole id="lpp_1943.921" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.921" variable="a" concept="army" />
        <mention id="lpp_1943.922" variable="t" concept="that" />
        <mention id="lpp_1943.923" variable="a" concept="army" />
        <mention id="lpp_1943.928" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.923" variable="m" concept="move-01" />
        <mention id="lpp_1943.926" variable="d2" concept="dance-01" />
        <mention id="lpp_1943.929" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.924" variable="p" concept="person" />
        <mention id="lpp_1943.925" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="lpp_1943.926" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="lpp_1943.928" variable="s" concept="stage" />
      </identchain>
    </identity>
  </relations>
</document>
