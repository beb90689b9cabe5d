<document>
  <sentences docid="written_fq08">
    <amr id="written_fq08.1" order="1" />
    <amr id="written_fq08.2" order="2" />
    <amr id="written_fq08.3" order="3" />
    <amr id="written_fq08.4" order="4" />
    <amr id="written_fq08.5" order="5" />
    <amr id="written_fq08.6" order="6" />
    <amr id="written_fq08.7" order="7" />
    <amr id="written_fq08.8" order="8" />
    <amr id="written_fq08.9" order="9" />
    <amr id="written_fq08.10" order="10" />
    <amr id="written_fq08.11" order="11" />
    <amr id="written_fq08.12" order="12" />
    <amr id="written_fq08.13" order="13" />
    <amr id="written_fq08.14" order="14" />
    <amr id="written_fq08.15" order="15" />
    <amr id="written_fq08.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq08.1" variable="i" concept="i" />
        <mention id="written_fq08.2" variable="i" concept="i" />
        <mention id="written_fq08.4" variable="i" concept="i" />
        <mention id="written_fq08.5" variable="i" concept="i" />
        <mention id="written_fq08.6" variable="y" concept="you" />
        <mention id="written_fq08.10" variable="y" concept="you" />
        <mention id="written_fq08.12" variable="y" concept="you" />
        <mention id="written_fq08.14" variable="i" concept="i" />
        <mention id="written_fq08.15" variable="i" concept="i" />
        <mention id="written_fq08.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq08.1" variable="p" concept="person" />
        <mention id="written_fq08.2" variable="h2" concept="he" />
        <mention id="written_fq08.3" variable="h" concept="he" />
        <mention id="written_fq08.4" variable="h" concept="he" />
        <mention id="written_fq08.5" variable="h" concept="he" />
        <mention id="written_fq08.6" variable="h" concept="he" />
        <mention id="written_fq08.7" variable="h" concept="he" />
        <mention id="written_fq08.9" variable="h2" concept="he" />
        <mention id="written_fq08.10" variable="h" concept="he" />
        <mention id="written_fq08.13" variable="h" concept="he" />
        <mention id="written_fq08.14" variable="h" concept="he" />
        <implicitrole id="written_fq08.14" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fq08.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq08.2" variable="b3" concept="bottle" />
        <mention id="written_fq08.9" variable="b" concept="bottle" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq08.2" variable="g" concept="garage" />
        <mention id="written_fq08.15" variable="g" concept="garage" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq08.3" variable="t" concept="talk-01" />
        <mention id="written_fq08.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq08.4" variable="p2" concept="person" />
        <mention id="written_fq08.5" variable="s" concept="she" />
        <mention id="written_fq08.6" variable="s" concept="she" />
        <mention id="written_fq08.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq08.4" variable="t" concept="tell-01" />
        <implicitrole id="written_fq08.5" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq08.4" variable="c" concept="curb" />
        <mention id="written_fq08.14" variable="c" concept="curb" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq08.6" variable="p2" concept="possible-01" />
        <mention id="written_fq08.6" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq08.8" variable="i" concept="i" />
        <mention id="written_fq08.8" variable="i3" concept="i" />
        <implicitrole id="written_fq08.11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fq08.11" parentvariable="q" parentconcept="quit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq08.8" variable="j" concept="job" />
        <mention id="written_fq08.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq08.12" variable="p" concept="person" />
        <mention id="written_fq08.12" variable="i2" concept="it" />
        <implicitrole id="written_fq08.16" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fq08.15" variable="p" concept="pour-01" />
        <mention id="written_fq08.15" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
