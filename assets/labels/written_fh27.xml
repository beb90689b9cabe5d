<document>
  <sentences docid="written_fh27">
    <amr id="written_fh27.1" order="1" speaker="dizzy_k" />
    <amr id="written_fh27.2" order="2" speaker="dizzy_k" />
    <amr id="written_fh27.3" order="3" speaker="Obinna" />
    <amr id="written_fh27.4" order="4" speaker="Obinna" />
    <amr id="written_fh27.5" order="5" speaker="dizzy_k" />
    <amr id="written_fh27.6" order="6" speaker="Obinna" />
    <amr id="written_fh27.7" order="7" speaker="ISP_Support_Kerry" />
    <amr id="written_fh27.8" order="8" speaker="dizzy_k" />
    <amr id="written_fh27.9" order="9" speaker="Obinna" />
    <amr id="written_fh27.10" order="10" speaker="dizzy_k" />
    <amr id="written_fh27.11" order="11" speaker="Obinna" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh27.1" variable="b" concept="broadband" />
        <mention id="written_fh27.4" variable="i" concept="it" />
        <mention id="written_fh27.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh27.1" variable="i" concept="i" />
        <mention id="written_fh27.2" variable="i" concept="i" />
        <implicitrole id="written_fh27.3" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <implicitrole id="written_fh27.5" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="written_fh27.7" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="written_fh27.8" variable="i" concept="i" />
        <mention id="written_fh27.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fh27.1" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_fh27.2" variable="t2" concept="they" />
        <mention id="written_fh27.4" variable="t" concept="they" />
        <mention id="written_fh27.9" variable="t" concept="they" />
        <mention id="written_fh27.10" variable="t" concept="they" />
        <mention id="written_fh27.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh27.2" variable="r2" concept="router" />
        <mention id="written_fh27.3" variable="i" concept="it" />
        <mention id="written_fh27.8" variable="r2" concept="router" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh27.3" variable="a" concept="and" />
        <mention id="written_fh27.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh27.7" variable="n" concept="number" />
        <implicitrole id="written_fh27.7" parentvariable="s2" parentconcept="send-01" argument="ARG1" />
        <mention id="written_fh27.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fh27.7" parentvariable="s" parentconcept="sorry-01" argument="ARG1" />
        <implicitrole id="written_fh27.7" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fh27.8" variable="p" concept="person" />
        <implicitrole id="written_fh27.8" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh27.9" variable="c2" concept="contract" />
        <implicitrole id="written_fh27.10" parentvariable="c" parentconcept="cancel-01" argument="ARG1" />
        <mention id="written_fh27.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
