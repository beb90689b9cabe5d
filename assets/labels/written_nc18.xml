<document>
  <sentences docid="written_nc18">
    <amr id="written_nc18.1" order="1" />
    <amr id="written_nc18.2" order="2" />
    <amr id="written_nc18.3" order="3" />
    <amr id="written_nc18.4" order="4" />
    <amr id="written_nc18.5" order="5" />
    <amr id="written_nc18.6" order="6" />
    <amr id="written_nc18.7" order="7" />
    <amr id="written_nc18.8" order="8" />
    <amr id="written_nc18.9" order="9" />
    <amr id="written_nc18.10" order="10" />
    <amr id="written_nc18.11" order="11" />
    <amr id="written_nc18.12" order="12" />
    <amr id="written_nc18.13" order="13" />
    <amr id="written_nc18.14" order="14" />
    <amr id="written_nc18.15" order="15" />
    <amr id="written_nc18.16" order="16" />
    <amr id="written_nc18.17" order="17" />
    <amr id="written_nc18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc18.1" variable="w" concept="work-of-art" />
        <mention id="written_nc18.4" variable="f" concept="film" />
        <implicitrole id="written_nc18.7" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_nc18.9" variable="m" concept="movie" />
        <implicitrole id="written_nc18.13" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="written_nc18.18" variable="p" concept="picture" />
        <mention id="written_nc18.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc18.2" variable="p2" concept="person" />
        <mention id="written_nc18.5" variable="p" concept="person" />
        <mention id="written_nc18.6" variable="s2" concept="she" />
        <mention id="written_nc18.18" variable="s2" concept="star" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc18.2" variable="p3" concept="person" />
        <mention id="written_nc18.3" variable="s" concept="she" />
        <implicitrole id="written_nc18.4" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_nc18.15" variable="o" concept="officer" />
        <mention id="written_nc18.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc18.2" variable="b" concept="boy" />
        <mention id="written_nc18.3" variable="h" concept="he" />
        <mention id="written_nc18.7" variable="c" concept="child" />
        <mention id="written_nc18.9" variable="c2" concept="cargo" />
        <mention id="written_nc18.15" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc18.3" variable="t" concept="take-01" />
        <mention id="written_nc18.4" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc18.4" variable="e" concept="explain-01" />
        <implicitrole id="written_nc18.4" parentvariable="n" parentconcept="need-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc18.7" variable="n" concept="newcomer" />
        <mention id="written_nc18.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc18.7" variable="p2" concept="person" />
        <mention id="written_nc18.13" variable="p" concept="person" />
        <mention id="written_nc18.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc18.9" variable="p" concept="person" />
        <mention id="written_nc18.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc18.10" variable="p3" concept="person" />
        <mention id="written_nc18.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc18.10" variable="a" concept="apple" />
        <mention id="written_nc18.18" variable="a3" concept="apple" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc18.11" variable="s" concept="speak-01" />
        <mention id="written_nc18.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc18.12" variable="i2" concept="i" />
        <mention id="written_nc18.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc18.13" variable="f" concept="force-01" />
        <mention id="written_nc18.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc18.15" variable="h2" concept="hand-over-02" />
        <mention id="written_nc18.16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc18.16" variable="b" concept="blow-01" />
        <mention id="written_nc18.17" variable="e" concept="explode-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nc18.16" variable="s2" concept="ship" />
        <implicitrole id="written_nc18.17" parentvariable="e" parentconcept="explode-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
