<document>
  <sentences docid="written_fp18">
    <amr id="written_fp18.1" order="1" />
    <amr id="written_fp18.2" order="2" />
    <amr id="written_fp18.3" order="3" />
    <amr id="written_fp18.4" order="4" />
    <amr id="written_fp18.5" order="5" />
    <amr id="written_fp18.6" order="6" />
    <amr id="written_fp18.7" order="7" />
    <amr id="written_fp18.8" order="8" />
    <amr id="written_fp18.9" order="9" />
    <amr id="written_fp18.10" order="10" />
    <amr id="written_fp18.11" order="11" />
    <amr id="written_fp18.12" order="12" />
    <amr id="written_fp18.13" order="13" />
    <amr id="written_fp18.14" order="14" />
    <amr id="written_fp18.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp18.1" variable="t" concept="thing" />
        <mention id="written_fp18.4" variable="i2" concept="it" />
        <implicitrole id="written_fp18.9" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp18.1" variable="c" concept="company" />
        <implicitrole id="written_fp18.1" parentvariable="p" parentconcept="profit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp18.1" variable="a2" concept="and" />
        <mention id="written_fp18.1" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp18.2" variable="o" concept="oil" />
        <implicitrole id="written_fp18.2" parentvariable="g2" parentconcept="go-down-27" argument="ARG1" />
        <implicitrole id="written_fp18.5" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp18.3" variable="i" concept="i" />
        <mention id="written_fp18.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp18.8" variable="w" concept="we" />
        <mention id="written_fp18.10" variable="w" concept="we" />
        <mention id="written_fp18.10" variable="w2" concept="we" />
        <mention id="written_fp18.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp18.8" variable="o" concept="own" />
        <mention id="written_fp18.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp18.8" variable="d" concept="drill-01" />
        <implicitrole id="written_fp18.10" parentvariable="s2" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp18.9" variable="t" concept="take-10" />
        <mention id="written_fp18.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp18.13" variable="i" concept="i" />
        <mention id="written_fp18.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp18.14" variable="s" concept="surcharge" />
        <implicitrole id="written_fp18.14" parentvariable="f2" parentconcept="furious-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
