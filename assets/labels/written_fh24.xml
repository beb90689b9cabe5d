<document>
  <sentences docid="written_fh24">
    <amr id="written_fh24.1" order="1" />
    <amr id="written_fh24.2" order="2" />
    <amr id="written_fh24.3" order="3" />
    <amr id="written_fh24.4" order="4" />
    <amr id="written_fh24.5" order="5" />
    <amr id="written_fh24.6" order="6" />
    <amr id="written_fh24.7" order="7" />
    <amr id="written_fh24.8" order="8" />
    <amr id="written_fh24.9" order="9" />
    <amr id="written_fh24.10" order="10" />
    <amr id="written_fh24.11" order="11" />
    <amr id="written_fh24.12" order="12" />
    <amr id="written_fh24.13" order="13" />
    <amr id="written_fh24.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh24.1" variable="p" concept="person" />
        <mention id="written_fh24.2" variable="h" concept="he" />
        <mention id="written_fh24.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh24.1" variable="i" concept="i" />
        <mention id="written_fh24.8" variable="y" concept="you" />
        <mention id="written_fh24.10" variable="y" concept="you" />
        <mention id="written_fh24.13" variable="i" concept="i" />
        <mention id="written_fh24.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh24.1" variable="p2" concept="person" />
        <mention id="written_fh24.3" variable="t2" concept="they" />
        <mention id="written_fh24.4" variable="t" concept="they" />
        <mention id="written_fh24.5" variable="v" concept="vulture" />
        <mention id="written_fh24.6" variable="t" concept="they" />
        <mention id="written_fh24.7" variable="t" concept="they" />
        <mention id="written_fh24.8" variable="t2" concept="they" />
        <implicitrole id="written_fh24.8" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_fh24.9" parentvariable="r" parentconcept="responsible-03" argument="ARG2" />
        <implicitrole id="written_fh24.13" parentvariable="m" parentconcept="mail-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh24.1" variable="p3" concept="person" />
        <mention id="written_fh24.3" variable="s" concept="she" />
        <mention id="written_fh24.4" variable="s2" concept="she" />
        <mention id="written_fh24.6" variable="s" concept="she" />
        <mention id="written_fh24.8" variable="s2" concept="she" />
        <mention id="written_fh24.9" variable="s" concept="she" />
        <mention id="written_fh24.10" variable="s2" concept="she" />
        <mention id="written_fh24.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh24.1" variable="c3" concept="card" />
        <mention id="written_fh24.2" variable="a2" concept="account" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh24.4" variable="s" concept="send-01" />
        <mention id="written_fh24.9" variable="p" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fh24.8" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_fh24.13" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh24.11" variable="i" concept="i" />
        <mention id="written_fh24.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh24.11" variable="o" concept="outfit" />
        <mention id="written_fh24.11" variable="w2" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
