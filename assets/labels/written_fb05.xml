<document>
  <sentences docid="written_fb05">
    <amr id="written_fb05.1" order="1" />
    <amr id="written_fb05.2" order="2" />
    <amr id="written_fb05.3" order="3" />
    <amr id="written_fb05.4" order="4" />
    <amr id="written_fb05.5" order="5" />
    <amr id="written_fb05.6" order="6" />
    <amr id="written_fb05.7" order="7" />
    <amr id="written_fb05.8" order="8" />
    <amr id="written_fb05.9" order="9" />
    <amr id="written_fb05.10" order="10" />
    <amr id="written_fb05.11" order="11" />
    <amr id="written_fb05.12" order="12" />
    <amr id="written_fb05.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb05.1" variable="g" concept="guilty" />
        <mention id="written_fb05.10" variable="v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb05.3" variable="s" concept="she" />
        <implicitrole id="written_fb05.5" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_fb05.7" variable="s" concept="she" />
        <mention id="written_fb05.8" variable="s" concept="she" />
        <mention id="written_fb05.11" variable="s" concept="she" />
        <implicitrole id="written_fb05.12" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <implicitrole id="written_fb05.12" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb05.3" variable="h2" concept="he" />
        <mention id="written_fb05.6" variable="h" concept="he" />
        <mention id="written_fb05.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb05.3" variable="c2" concept="cremate-01" />
        <mention id="written_fb05.7" variable="b" concept="burn-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb05.4" variable="j" concept="jury" />
        <mention id="written_fb05.9" variable="t2" concept="they" />
        <mention id="written_fb05.10" variable="j2" concept="juror" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb05.5" variable="i" concept="i" />
        <mention id="written_fb05.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb05.6" variable="b" concept="body" />
        <mention id="written_fb05.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb05.6" variable="p2" concept="poison-01" />
        <mention id="written_fb05.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb05.8" variable="d" concept="do-02" />
        <mention id="written_fb05.8" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb05.10" variable="j" concept="juror" />
        <implicitrole id="written_fb05.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fb05.11" variable="g" concept="get-01" />
        <mention id="written_fb05.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fb05.12" variable="p" concept="person" />
        <mention id="written_fb05.13" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
