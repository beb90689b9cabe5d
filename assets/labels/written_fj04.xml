<document>
  <sentences docid="written_fj04">
    <amr id="written_fj04.1" order="1" speaker="Dunc" />
    <amr id="written_fj04.2" order="2" speaker="Dunc" />
    <amr id="written_fj04.3" order="3" speaker="Harriet_W" />
    <amr id="written_fj04.4" order="4" speaker="Harriet_W" />
    <amr id="written_fj04.5" order="5" speaker="Dunc" />
    <amr id="written_fj04.6" order="6" speaker="Dunc" />
    <amr id="written_fj04.7" order="7" speaker="bigkev" />
    <amr id="written_fj04.8" order="8" speaker="bigkev" />
    <amr id="written_fj04.9" order="9" speaker="Dunc" />
    <amr id="written_fj04.10" order="10" speaker="Harriet_W" />
    <amr id="written_fj04.11" order="11" speaker="Harriet_W" />
    <amr id="written_fj04.12" order="12" speaker="Harriet_W" />
    <amr id="written_fj04.13" order="13" speaker="Dunc" />
    <amr id="written_fj04.14" order="14" speaker="bigkev" />
    <amr id="written_fj04.15" order="15" speaker="Dunc" />
    <amr id="written_fj04.16" order="16" speaker="bigkev" />
    <amr id="written_fj04.17" order="17" speaker="Harriet_W" />
    <amr id="written_fj04.18" order="18" speaker="Dunc" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj04.1" variable="i" concept="i" />
        <mention id="written_fj04.2" variable="i2" concept="i" />
        <mention id="written_fj04.3" variable="p" concept="person" />
        <mention id="written_fj04.9" variable="i" concept="i" />
        <mention id="written_fj04.10" variable="y" concept="you" />
        <mention id="written_fj04.14" variable="h" concept="he" />
        <mention id="written_fj04.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj04.1" variable="p" concept="political-party" />
        <mention id="written_fj04.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj04.2" variable="p" concept="person" />
        <mention id="written_fj04.2" variable="s4" concept="she" />
        <implicitrole id="written_fj04.2" parentvariable="p3" parentconcept="pledge-01" argument="ARG0" />
        <implicitrole id="written_fj04.5" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_fj04.6" variable="s" concept="she" />
        <mention id="written_fj04.17" variable="s" concept="she" />
        <mention id="written_fj04.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj04.2" variable="p3" concept="pledge-01" />
        <mention id="written_fj04.5" variable="i" concept="it" />
        <mention id="written_fj04.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fj04.5" parentvariable="r" parentconcept="rise-01" argument="ARG1" />
        <mention id="written_fj04.7" variable="f" concept="fee" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj04.7" variable="b" concept="bring-01" />
        <mention id="written_fj04.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj04.8" variable="p" concept="political-party" />
        <mention id="written_fj04.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj04.8" variable="i" concept="i" />
        <mention id="written_fj04.14" variable="i" concept="i" />
        <mention id="written_fj04.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj04.12" variable="i" concept="i" />
        <mention id="written_fj04.17" variable="i" concept="i" />
        <implicitrole id="written_fj04.17" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fj04.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj04.12" variable="p" concept="pay-01" />
        <implicitrole id="written_fj04.13" parentvariable="l" parentconcept="long-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj04.14" variable="r" concept="recommend-01" />
        <implicitrole id="written_fj04.15" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj04.17" variable="r" concept="reply-01" />
        <mention id="written_fj04.18" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
