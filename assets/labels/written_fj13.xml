<document>
  <sentences docid="written_fj13">
    <amr id="written_fj13.1" order="1" />
    <amr id="written_fj13.2" order="2" />
    <amr id="written_fj13.3" order="3" />
    <amr id="written_fj13.4" order="4" />
    <amr id="written_fj13.5" order="5" />
    <amr id="written_fj13.6" order="6" />
    <amr id="written_fj13.7" order="7" />
    <amr id="written_fj13.8" order="8" />
    <amr id="written_fj13.9" order="9" />
    <amr id="written_fj13.10" order="10" />
    <amr id="written_fj13.11" order="11" />
    <amr id="written_fj13.12" order="12" />
    <amr id="written_fj13.13" order="13" />
    <amr id="written_fj13.14" order="14" />
    <amr id="written_fj13.15" order="15" />
    <amr id="written_fj13.16" order="16" />
    <amr id="written_fj13.17" order="17" />
    <amr id="written_fj13.18" order="18" />
    <amr id="written_fj13.19" order="19" />
    <amr id="written_fj13.20" order="20" />
    <amr id="written_fj13.21" order="21" />
    <amr id="written_fj13.22" order="22" />
    <amr id="written_fj13.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj13.1" variable="r" concept="right-05" />
        <mention id="written_fj13.17" variable="t" concept="this" />
        <implicitrole id="written_fj13.18" parentvariable="e" parentconcept="exempt-01" argument="ARG2" />
        <implicitrole id="written_fj13.22" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <mention id="written_fj13.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fj13.3" parentvariable="j" parentconcept="join-01" argument="ARG2" />
        <mention id="written_fj13.4" variable="u" concept="union" />
        <implicitrole id="written_fj13.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fj13.5" variable="t" concept="they" />
        <mention id="written_fj13.6" variable="t" concept="they" />
        <mention id="written_fj13.15" variable="u" concept="union" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj13.5" variable="i" concept="i" />
        <mention id="written_fj13.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj13.7" variable="i" concept="i" />
        <implicitrole id="written_fj13.8" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <mention id="written_fj13.11" variable="y" concept="you" />
        <mention id="written_fj13.12" variable="y" concept="you" />
        <mention id="written_fj13.13" variable="i" concept="i" />
        <mention id="written_fj13.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj13.7" variable="g" concept="guy" />
        <implicitrole id="written_fj13.7" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fj13.8" variable="h" concept="he" />
        <mention id="written_fj13.9" variable="h" concept="he" />
        <implicitrole id="written_fj13.10" parentvariable="s" parentconcept="sleep-01" argument="ARG0" />
        <mention id="written_fj13.12" variable="b" concept="bum" />
        <mention id="written_fj13.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj13.7" variable="s3" concept="save-02" />
        <implicitrole id="written_fj13.8" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
        <mention id="written_fj13.12" variable="f" concept="fight-01" />
        <mention id="written_fj13.13" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj13.19" variable="d" concept="due" />
        <mention id="written_fj13.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj13.22" variable="g" concept="government-organization" />
        <mention id="written_fj13.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj13.22" variable="v" concept="vote-01" />
        <mention id="written_fj13.23" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
