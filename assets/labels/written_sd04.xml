<document>
  <sentences docid="written_sd04">
    <amr id="written_sd04.1" order="1" />
    <amr id="written_sd04.2" order="2" />
    <amr id="written_sd04.3" order="3" />
    <amr id="written_sd04.4" order="4" />
    <amr id="written_sd04.5" order="5" />
    <amr id="written_sd04.6" order="6" />
    <amr id="written_sd04.7" order="7" />
    <amr id="written_sd04.8" order="8" />
    <amr id="written_sd04.9" order="9" />
    <amr id="written_sd04.10" order="10" />
    <amr id="written_sd04.11" order="11" />
    <amr id="written_sd04.12" order="12" />
    <amr id="written_sd04.13" order="13" />
    <amr id="written_sd04.14" order="14" />
    <amr id="written_sd04.15" order="15" />
    <amr id="written_sd04.16" order="16" />
    <amr id="written_sd04.17" order="17" />
    <amr id="written_sd04.18" order="18" />
    <amr id="written_sd04.19" order="19" />
    <amr id="written_sd04.20" order="20" />
    <amr id="written_sd04.21" order="21" />
    <amr id="written_sd04.22" order="22" />
    <amr id="written_sd04.23" order="23" />
    <amr id="written_sd04.24" order="24" />
    <amr id="written_sd04.25" order="25" />
    <amr id="written_sd04.26" order="26" />
    <amr id="written_sd04.27" order="27" />
    <amr id="written_sd04.28" order="28" />
    <amr id="written_sd04.29" order="29" />
    <amr id="written_sd04.30" order="30" />
    <amr id="written_sd04.31" order="31" />
    <amr id="written_sd04.32" order="32" />
    <amr id="written_sd04.33" order="33" />
    <amr id="written_sd04.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd04.1" variable="i" concept="i" />
        <mention id="written_sd04.26" variable="i" concept="i" />
        <mention id="written_sd04.27" variable="i" concept="i" />
        <mention id="written_sd04.28" variable="y" concept="you" />
        <mention id="written_sd04.33" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd04.1" variable="n" concept="number" />
        <mention id="written_sd04.2" variable="h" concept="he" />
        <mention id="written_sd04.2" variable="p3" concept="person" />
        <mention id="written_sd04.11" variable="y" concept="you" />
        <mention id="written_sd04.12" variable="p" concept="person" />
        <mention id="written_sd04.26" variable="m" concept="man" />
        <mention id="written_sd04.27" variable="h" concept="he" />
        <implicitrole id="written_sd04.27" parentvariable="l" parentconcept="listen-01" argument="ARG0" />
        <mention id="written_sd04.28" variable="h" concept="he" />
        <mention id="written_sd04.31" variable="y" concept="you" />
        <mention id="written_sd04.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd04.4" variable="m" concept="man" />
        <mention id="written_sd04.5" variable="h" concept="he" />
        <mention id="written_sd04.8" variable="d2" concept="defendant" />
        <mention id="written_sd04.15" variable="h" concept="he" />
        <mention id="written_sd04.24" variable="b" concept="boy" />
        <mention id="written_sd04.25" variable="h2" concept="he" />
        <mention id="written_sd04.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd04.4" variable="b" concept="break-01" />
        <implicitrole id="written_sd04.24" parentvariable="a" parentconcept="acquit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd04.4" variable="n" concept="neighbor" />
        <mention id="written_sd04.5" variable="s2" concept="she" />
        <mention id="written_sd04.6" variable="s" concept="she" />
        <mention id="written_sd04.7" variable="s" concept="she" />
        <mention id="written_sd04.12" variable="s2" concept="she" />
        <mention id="written_sd04.14" variable="s" concept="she" />
        <mention id="written_sd04.16" variable="s" concept="she" />
        <mention id="written_sd04.17" variable="s" concept="she" />
        <mention id="written_sd04.18" variable="s" concept="she" />
        <mention id="written_sd04.19" variable="s" concept="she" />
        <mention id="written_sd04.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd04.5" variable="t2" concept="tune" />
        <mention id="written_sd04.6" variable="i" concept="it" />
        <implicitrole id="written_sd04.7" parentvariable="d" parentconcept="demonstrate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd04.7" variable="d" concept="demonstrate-01" />
        <mention id="written_sd04.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd04.10" variable="w" concept="we" />
        <mention id="written_sd04.18" variable="w" concept="we" />
        <mention id="written_sd04.20" variable="w" concept="we" />
        <mention id="written_sd04.23" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd04.12" variable="f" concept="flat-06" />
        <mention id="written_sd04.14" variable="f" concept="flat-06" />
        <mention id="written_sd04.29" variable="f" concept="flat-06" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd04.14" variable="b" concept="bar" />
        <mention id="written_sd04.19" variable="b" concept="bar" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd04.27" variable="i2" concept="it" />
        <implicitrole id="written_sd04.28" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
