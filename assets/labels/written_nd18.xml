<document>
  <sentences docid="written_nd18">
    <amr id="written_nd18.1" order="1" />
    <amr id="written_nd18.2" order="2" />
    <amr id="written_nd18.3" order="3" />
    <amr id="written_nd18.4" order="4" />
    <amr id="written_nd18.5" order="5" />
    <amr id="written_nd18.6" order="6" />
    <amr id="written_nd18.7" order="7" />
    <amr id="written_nd18.8" order="8" />
    <amr id="written_nd18.9" order="9" />
    <amr id="written_nd18.10" order="10" />
    <amr id="written_nd18.11" order="11" />
    <amr id="written_nd18.12" order="12" />
    <amr id="written_nd18.13" order="13" />
    <amr id="written_nd18.14" order="14" />
    <amr id="written_nd18.15" order="15" />
    <amr id="written_nd18.16" order="16" />
    <amr id="written_nd18.17" order="17" />
    <amr id="written_nd18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd18.1" variable="w" concept="we" />
        <mention id="written_nd18.16" variable="w" concept="we" />
        <implicitrole id="written_nd18.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd18.1" variable="o2" concept="outage" />
        <mention id="written_nd18.12" variable="t" concept="thing" />
        <implicitrole id="written_nd18.13" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
        <implicitrole id="written_nd18.14" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd18.2" variable="p" concept="person" />
        <mention id="written_nd18.4" variable="h" concept="he" />
        <mention id="written_nd18.11" variable="p" concept="person" />
        <mention id="written_nd18.12" variable="h" concept="he" />
        <mention id="written_nd18.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd18.2" variable="d" concept="deploy-01" />
        <mention id="written_nd18.10" variable="d" concept="deploy-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd18.2" variable="c" concept="change-01" />
        <mention id="written_nd18.3" variable="i" concept="it" />
        <mention id="written_nd18.4" variable="i" concept="it" />
        <mention id="written_nd18.5" variable="m" concept="migrate-01" />
        <mention id="written_nd18.12" variable="j" concept="job" />
        <mention id="written_nd18.15" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd18.3" variable="t" concept="table" />
        <mention id="written_nd18.5" variable="t" concept="table" />
        <mention id="written_nd18.6" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd18.7" variable="s" concept="server" />
        <mention id="written_nd18.8" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd18.7" variable="r" concept="restart-01" />
        <mention id="written_nd18.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd18.9" variable="p" concept="person" />
        <mention id="written_nd18.10" variable="s" concept="she" />
        <mention id="written_nd18.17" variable="p2" concept="person" />
        <mention id="written_nd18.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd18.14" variable="i" concept="i" />
        <mention id="written_nd18.15" variable="i" concept="i" />
        <mention id="written_nd18.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd18.17" variable="p3" concept="post-01" />
        <mention id="written_nd18.18" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
