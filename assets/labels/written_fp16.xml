<document>
  <sentences docid="written_fp16">
    <amr id="written_fp16.1" order="1" speaker="Dunmore" />
    <amr id="written_fp16.2" order="2" speaker="Dunmore" />
    <amr id="written_fp16.3" order="3" speaker="Dunmore" />
    <amr id="written_fp16.4" order="4" speaker="Dunmore" />
    <amr id="written_fp16.5" order="5" speaker="vc_guy" />
    <amr id="written_fp16.6" order="6" speaker="vc_guy" />
    <amr id="written_fp16.7" order="7" speaker="vc_guy" />
    <amr id="written_fp16.8" order="8" speaker="Dunmore" />
    <amr id="written_fp16.9" order="9" speaker="vc_guy" />
    <amr id="written_fp16.10" order="10" speaker="Dunmore" />
    <amr id="written_fp16.11" order="11" speaker="Ilse" />
    <amr id="written_fp16.12" order="12" speaker="Ilse" />
    <amr id="written_fp16.13" order="13" speaker="Ilse" />
    <amr id="written_fp16.14" order="14" speaker="Dunmore" />
    <amr id="written_fp16.15" order="15" speaker="Dunmore" />
    <amr id="written_fp16.16" order="16" speaker="Dunmore" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp16.1" variable="c" concept="company" />
        <mention id="written_fp16.2" variable="w" concept="we" />
        <mention id="written_fp16.3" variable="w" concept="we" />
        <implicitrole id="written_fp16.4" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_fp16.7" variable="y" concept="you" />
        <mention id="written_fp16.10" variable="w" concept="we" />
        <mention id="written_fp16.13" variable="i" concept="it" />
        <mention id="written_fp16.14" variable="i2" concept="it" />
        <implicitrole id="written_fp16.14" parentvariable="f" parentconcept="found-01" argument="ARG1" />
        <implicitrole id="written_fp16.16" parentvariable="c2" parentconcept="close-01" argument="ARG1" />
        <implicitrole id="written_fp16.16" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp16.1" variable="i" concept="i" />
        <mention id="written_fp16.4" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp16.1" variable="f" concept="firm" />
        <mention id="written_fp16.2" variable="t" concept="they" />
        <mention id="written_fp16.3" variable="t" concept="they" />
        <implicitrole id="written_fp16.3" parentvariable="p4" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fp16.4" variable="t" concept="they" />
        <mention id="written_fp16.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp16.1" variable="b" concept="buy-01" />
        <mention id="written_fp16.3" variable="p" concept="purchase-01" />
        <mention id="written_fp16.9" variable="b" concept="buyout-01" />
        <mention id="written_fp16.13" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp16.1" variable="b2" concept="bankrupt-01" />
        <mention id="written_fp16.9" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp16.4" variable="w" concept="we" />
        <mention id="written_fp16.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp16.5" variable="i" concept="i" />
        <mention id="written_fp16.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp16.8" variable="e" concept="envelope" />
        <mention id="written_fp16.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp16.11" variable="a" concept="and" />
        <mention id="written_fp16.12" variable="l" concept="loophole" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp16.14" variable="p3" concept="person" />
        <mention id="written_fp16.15" variable="m" concept="man" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
