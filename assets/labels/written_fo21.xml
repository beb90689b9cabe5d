<document>
  <sentences docid="written_fo21">
    <amr id="written_fo21.1" order="1" />
    <amr id="written_fo21.2" order="2" />
    <amr id="written_fo21.3" order="3" />
    <amr id="written_fo21.4" order="4" />
    <amr id="written_fo21.5" order="5" />
    <amr id="written_fo21.6" order="6" />
    <amr id="written_fo21.7" order="7" />
    <amr id="written_fo21.8" order="8" />
    <amr id="written_fo21.9" order="9" />
    <amr id="written_fo21.10" order="10" />
    <amr id="written_fo21.11" order="11" />
    <amr id="written_fo21.12" order="12" />
    <amr id="written_fo21.13" order="13" />
    <amr id="written_fo21.14" order="14" />
    <amr id="written_fo21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo21.1" variable="c" concept="country" />
        <mention id="written_fo21.5" variable="i" concept="it" />
        <mention id="written_fo21.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo21.1" variable="a2" concept="army" />
        <mention id="written_fo21.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo21.1" variable="c2" concept="cartel" />
        <mention id="written_fo21.9" variable="t" concept="they" />
        <mention id="written_fo21.10" variable="t" concept="they" />
        <mention id="written_fo21.10" variable="t2" concept="they" />
        <mention id="written_fo21.13" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo21.1" variable="i" concept="i" />
        <mention id="written_fo21.3" variable="i" concept="i" />
        <mention id="written_fo21.14" variable="y" concept="you" />
        <mention id="written_fo21.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo21.2" variable="b" concept="boss" />
        <implicitrole id="written_fo21.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo21.3" variable="w" concept="we" />
        <mention id="written_fo21.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo21.3" variable="p2" concept="person" />
        <mention id="written_fo21.3" variable="p3" concept="person" />
        <implicitrole id="written_fo21.3" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_fo21.14" variable="p2" concept="person" />
        <mention id="written_fo21.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo21.5" variable="w" concept="we" />
        <mention id="written_fo21.5" variable="h" concept="here" />
        <mention id="written_fo21.6" variable="w" concept="we" />
        <mention id="written_fo21.7" variable="w" concept="we" />
        <mention id="written_fo21.8" variable="c5" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo21.6" variable="i" concept="it" />
        <mention id="written_fo21.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo21.7" variable="d" concept="drug" />
        <mention id="written_fo21.9" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo21.11" variable="c2" concept="country" />
        <mention id="written_fo21.12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo21.13" variable="p" concept="party" />
        <implicitrole id="written_fo21.13" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo21.14" variable="g" concept="get-05" />
        <implicitrole id="written_fo21.15" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
