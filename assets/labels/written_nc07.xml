<document>
  <sentences docid="written_nc07">
    <amr id="written_nc07.1" order="1" />
    <amr id="written_nc07.2" order="2" />
    <amr id="written_nc07.3" order="3" />
    <amr id="written_nc07.4" order="4" />
    <amr id="written_nc07.5" order="5" />
    <amr id="written_nc07.6" order="6" />
    <amr id="written_nc07.7" order="7" />
    <amr id="written_nc07.8" order="8" />
    <amr id="written_nc07.9" order="9" />
    <amr id="written_nc07.10" order="10" />
    <amr id="written_nc07.11" order="11" />
    <amr id="written_nc07.12" order="12" />
    <amr id="written_nc07.13" order="13" />
    <amr id="written_nc07.14" order="14" />
    <amr id="written_nc07.15" order="15" />
    <amr id="written_nc07.16" order="16" />
    <amr id="written_nc07.17" order="17" />
    <amr id="written_nc07.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc07.1" variable="h" concept="headphone" />
        <mention id="written_nc07.2" variable="t" concept="they" />
        <mention id="written_nc07.4" variable="t" concept="they" />
        <mention id="written_nc07.5" variable="t" concept="they" />
        <implicitrole id="written_nc07.6" parentvariable="r" parentconcept="review-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc07.2" variable="i" concept="i" />
        <mention id="written_nc07.4" variable="i" concept="i" />
        <mention id="written_nc07.5" variable="i" concept="i" />
        <mention id="written_nc07.8" variable="i" concept="i" />
        <mention id="written_nc07.9" variable="i" concept="i" />
        <implicitrole id="written_nc07.9" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_nc07.10" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_nc07.11" variable="i" concept="i" />
        <mention id="written_nc07.12" variable="i" concept="i" />
        <mention id="written_nc07.13" variable="i" concept="i" />
        <mention id="written_nc07.14" variable="i" concept="i" />
        <mention id="written_nc07.15" variable="i" concept="i" />
        <mention id="written_nc07.16" variable="i" concept="i" />
        <implicitrole id="written_nc07.16" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_nc07.17" variable="i" concept="i" />
        <implicitrole id="written_nc07.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nc07.18" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc07.2" variable="p" concept="person" />
        <mention id="written_nc07.18" variable="p" concept="person" />
        <mention id="written_nc07.18" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc07.4" variable="h" concept="hinge" />
        <mention id="written_nc07.7" variable="p" concept="part" />
        <mention id="written_nc07.17" variable="h" concept="hinge" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc07.4" variable="s" concept="snap-01" />
        <implicitrole id="written_nc07.6" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc07.8" variable="p" concept="person" />
        <implicitrole id="written_nc07.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nc07.14" variable="c" concept="company" />
        <mention id="written_nc07.15" variable="t" concept="they" />
        <implicitrole id="written_nc07.16" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc07.8" variable="p2" concept="person" />
        <mention id="written_nc07.9" variable="h" concept="he" />
        <implicitrole id="written_nc07.9" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nc07.10" variable="h" concept="he" />
        <implicitrole id="written_nc07.11" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nc07.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc07.11" variable="a" concept="ask-01" />
        <mention id="written_nc07.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc07.14" variable="t" concept="thing" />
        <mention id="written_nc07.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc07.15" variable="s" concept="say-01" />
        <mention id="written_nc07.16" variable="t2" concept="that" />
        <mention id="written_nc07.16" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc07.18" variable="f" concept="fine-04" />
        <implicitrole id="written_nc07.18" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
