<document>
  <sentences docid="written_nd02">
    <amr id="written_nd02.1" order="1" />
    <amr id="written_nd02.2" order="2" />
    <amr id="written_nd02.3" order="3" />
    <amr id="written_nd02.4" order="4" />
    <amr id="written_nd02.5" order="5" />
    <amr id="written_nd02.6" order="6" />
    <amr id="written_nd02.7" order="7" />
    <amr id="written_nd02.8" order="8" />
    <amr id="written_nd02.9" order="9" />
    <amr id="written_nd02.10" order="10" />
    <amr id="written_nd02.11" order="11" />
    <amr id="written_nd02.12" order="12" />
    <amr id="written_nd02.13" order="13" />
    <amr id="written_nd02.14" order="14" />
    <amr id="written_nd02.15" order="15" />
    <amr id="written_nd02.16" order="16" />
    <amr id="written_nd02.17" order="17" />
    <amr id="written_nd02.18" order="18" />
    <amr id="written_nd02.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd02.1" variable="i" concept="i" />
        <mention id="written_nd02.14" variable="i" concept="i" />
        <mention id="written_nd02.17" variable="i" concept="i" />
        <mention id="written_nd02.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd02.1" variable="y" concept="you" />
        <mention id="written_nd02.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd02.1" variable="m" concept="movie" />
        <mention id="written_nd02.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd02.2" variable="p" concept="person" />
        <mention id="written_nd02.3" variable="h4" concept="he" />
        <mention id="written_nd02.4" variable="g" concept="guy" />
        <mention id="written_nd02.7" variable="p" concept="person" />
        <mention id="written_nd02.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd02.3" variable="p" concept="person" />
        <mention id="written_nd02.4" variable="h2" concept="he" />
        <mention id="written_nd02.7" variable="k" concept="kid" />
        <implicitrole id="written_nd02.7" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_nd02.11" variable="s" concept="son" />
        <mention id="written_nd02.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd02.3" variable="p2" concept="person" />
        <mention id="written_nd02.10" variable="p" concept="person" />
        <mention id="written_nd02.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd02.5" variable="m" concept="message" />
        <mention id="written_nd02.6" variable="i" concept="it" />
        <mention id="written_nd02.10" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd02.5" variable="f" concept="freighter" />
        <mention id="written_nd02.10" variable="s2" concept="ship" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd02.6" variable="p" concept="person" />
        <mention id="written_nd02.7" variable="s" concept="she" />
        <mention id="written_nd02.15" variable="p" concept="person" />
        <mention id="written_nd02.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd02.6" variable="f" concept="fake-02" />
        <implicitrole id="written_nd02.7" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd02.7" variable="t2" concept="they" />
        <mention id="written_nd02.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd02.11" variable="o" concept="obligate-01" />
        <mention id="written_nd02.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd02.13" variable="f" concept="fire-01" />
        <mention id="written_nd02.14" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-13">
        <implicitrole id="written_nd02.13" parentvariable="f" parentconcept="fire-01" argument="ARG1" />
        <mention id="written_nd02.15" variable="t" concept="torpedo" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd02.15" variable="t2" concept="take-out-11" />
        <mention id="written_nd02.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd02.15" variable="d" concept="detonate-01" />
        <mention id="written_nd02.16" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nd02.17" variable="p" concept="person" />
        <mention id="written_nd02.17" variable="p2" concept="person" />
        <mention id="written_nd02.18" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
