<document>
  <sentences docid="written_fv09">
    <amr id="written_fv09.1" order="1" />
    <amr id="written_fv09.2" order="2" />
    <amr id="written_fv09.3" order="3" />
    <amr id="written_fv09.4" order="4" />
    <amr id="written_fv09.5" order="5" />
    <amr id="written_fv09.6" order="6" />
    <amr id="written_fv09.7" order="7" />
    <amr id="written_fv09.8" order="8" />
    <amr id="written_fv09.9" order="9" />
    <amr id="written_fv09.10" order="10" />
    <amr id="written_fv09.11" order="11" />
    <amr id="written_fv09.12" order="12" />
    <amr id="written_fv09.13" order="13" />
    <amr id="written_fv09.14" order="14" />
    <amr id="written_fv09.15" order="15" />
    <amr id="written_fv09.16" order="16" />
    <amr id="written_fv09.17" order="17" />
    <amr id="written_fv09.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv09.1" variable="i" concept="i" />
        <mention id="written_fv09.2" variable="i" concept="i" />
        <mention id="written_fv09.4" variable="i2" concept="i" />
        <mention id="written_fv09.5" variable="i" concept="i" />
        <mention id="written_fv09.6" variable="i" concept="i" />
        <mention id="written_fv09.8" variable="y" concept="you" />
        <mention id="written_fv09.12" variable="y" concept="you" />
        <mention id="written_fv09.14" variable="y" concept="you" />
        <mention id="written_fv09.16" variable="i" concept="i" />
        <mention id="written_fv09.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv09.3" variable="w" concept="we" />
        <mention id="written_fv09.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv09.4" variable="p" concept="person" />
        <mention id="written_fv09.14" variable="s2" concept="she" />
        <mention id="written_fv09.17" variable="s2" concept="she" />
        <mention id="written_fv09.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv09.4" variable="j" concept="job" />
        <mention id="written_fv09.18" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv09.5" variable="p" concept="pill" />
        <mention id="written_fv09.12" variable="p" concept="pill" />
        <implicitrole id="written_fv09.12" parentvariable="s2" parentconcept="switch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv09.7" variable="i" concept="i" />
        <mention id="written_fv09.9" variable="i" concept="i" />
        <mention id="written_fv09.10" variable="i" concept="i" />
        <implicitrole id="written_fv09.10" parentvariable="h" parentconcept="hire-01" argument="ARG1" />
        <mention id="written_fv09.11" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv09.8" variable="p" concept="protect-01" />
        <mention id="written_fv09.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv09.10" variable="c2" concept="company" />
        <mention id="written_fv09.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_fv09.14" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_fv09.15" variable="i" concept="i" />
        <implicitrole id="written_fv09.15" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
